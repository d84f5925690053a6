// Random input, checked after every step. MONKEY_STEPS and SEED set the length and the run.
import assert from 'node:assert/strict';
import { linearCongruential } from '../../src/game/shuffle.ts';
import { legalMoves, play } from '../../src/index.ts';
import { isOutOfTime, positionOf } from '../../src/play/hole.ts';
import { startsHidden } from '../../src/play/modes.ts';
import { MONKEY_SCRIPT } from '../support/monkey-page.ts';
import { expect, pilesOf, test } from '../support/table.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 1000);
const SEED = Number(process.env.SEED ?? 1);
const MOVES = '1234567d';
/** `z` stands for redo. */
const OTHER_KEYS = `${MOVES.repeat(3)}uuuuuuuuzzzzpphb`;
const SIZES = [
  [320, 568],
  [360, 640],
  [568, 320],
  [640, 400],
  [700, 600],
];

/** The buttons that lead from Home to each kind of play. */
const ROUTES = [
  [/^Relaxed Easy/],
  [/^Classic As/],
  [/^Speed (?:Race|Best)/],
  [/^Tour Twelve/, /Palm Islands .*stars/, /^(?:Play this|Play it again|Continue at)/],
  [/^Today /, /^Relaxed .*(?:Play|Resume|Replay)$/],
  [/^Today /, /^Puzzle .*(?:Play|Resume|Replay)$/],
  [/^Learn /, /^Puzzles /],
  [/^Progress /, /^Your speed/, /^Play a sprint/],
];
const SCREENS = 'home today tour learn progress speed history settings cards data more'.split(' ');

test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, reducedMotion: 'no-preference' });

const ifLegal = (hole, key) => (legalMoves(positionOf(hole)).includes(key) ? key : '');

/** Seeds the deals too, so that a failure repeats. */
function seedDeals(seed) {
  crypto.getRandomValues = (words) => {
    sessionStorage.randomCalls = Number(sessionStorage.randomCalls ?? 0) + 1;
    return words.fill(BigInt(seed * 1e7 + Number(sessionStorage.randomCalls)) * 2654435761n);
  };
}

test(`the table equals the saved hole through ${STEPS} random steps`, async ({ game, page }, {
  repeatEachIndex,
}) => {
  test.setTimeout(120_000 + STEPS * 100);
  const seed = SEED + repeatEachIndex;
  const pick = linearCongruential(seed);
  const oneOf = (items) => items[pick(items.length)];
  await page.addInitScript(seedDeals, seed);
  await page.addInitScript(MONKEY_SCRIPT);
  await game.open();
  let state = await page.evaluate('monkey.snapshot()');
  let steps = 0;
  let isDealAskedFor = false;
  /** The moves of each hole, as a parked one may come back. */
  const lastSeen = new Map();

  /** Only a sprint's last move deals again. A deal that has to be looked for can come late. */
  function checkNewHole({ hole }, key, played, where) {
    if (state.hole.purpose.kind === 'sprint' && !isDealAskedFor) {
      assert.deepEqual(legalMoves(play(positionOf(state.hole), played)), [], where);
      return assert.equal(hole.moves, '', where);
    }
    assert.ok(isDealAskedFor, where);
    // It came before the key, or after one that played nothing: a move would have called it off.
    const moves = lastSeen.get(hole.id) ?? '';
    const withKey = moves + (startsHidden(hole) ? '' : ifLegal({ ...hole, moves }, key));
    const lines = played === '' ? [withKey, moves] : [withKey];
    assert.ok(lines.includes(hole.moves), `${where}: "${hole.moves}" after ${key}`);
  }

  /** A move must be made if it is legal, and only then. */
  function check(after, key = '') {
    const isMove = key !== '' && MOVES.includes(key) && !state.covered && !isOutOfTime(state.hole);
    const played = isMove ? ifLegal(state.hole, key) : '';
    const where = `Seed ${seed}, step ${++steps}`;
    const isSameHole = after.hole.id === state.hole.id;
    if (isMove && isSameHole) assert.equal(after.hole.moves, state.hole.moves + played, where);
    else if (isMove) checkNewHole(after, key, played, where);
    isDealAskedFor = isSameHole && (key === 'n' || (isDealAskedFor && played === ''));
    assert.deepEqual(after.piles, pilesOf(positionOf(after.hole), after.covered), where);
    if (steps % 5000 === 0) console.log(where);
    lastSeen.set(after.hole.id, after.hole.moves);
    state = after;
  }

  const step = (action) => async () => {
    const key = await action();
    check(await page.evaluate('monkey.snapshot()'), key ?? '');
  };

  async function tap() {
    const move = oneOf([...legalMoves(positionOf(state.hole)), oneOf(MOVES)]);
    // A result lies over the stock, and its buttons do other things.
    if (state.hole.status !== 'open') return game.keys('b');
    const { x, y } = await game.centre(move);
    // Far enough from the last to be no bounce.
    const shift = (steps % 3) * 8;
    await oneOf([
      () => game.keys(move),
      () => page.touchscreen.tap(x, y + shift),
      () => page.mouse.click(x, y, { button: 'right' }),
    ])();
    return move;
  }

  async function flurry() {
    const keys = [];
    let position = positionOf(state.hole);
    for (let count = pick(40); count > 0 && legalMoves(position).length > 0; count--) {
      keys.push(oneOf(legalMoves(position)));
      position = play(position, keys.at(-1));
    }
    for (let count = pick(40); count > 0; count--) keys.push(oneOf(OTHER_KEYS));
    if (pick(2) === 0) keys.push(oneOf('nnr'), 'd');
    const inputs = keys.map((key) => ({ key, isTap: pick(2) === 0 }));
    const snapshots = await page.evaluate((list) => window.monkey.flurry(list), inputs);
    snapshots.forEach((after, index) => check(after, keys[index]));
  }

  async function command() {
    const key = oneOf('uhcnp ');
    await game.keys(key);
    return key;
  }

  async function resize() {
    const [width, height] = oneOf(SIZES);
    await page.setViewportSize({ width, height });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async function changeMode() {
    await game.press('Home');
    for (const name of oneOf(ROUTES)) await game.press(name);
    await expect(game.dialog).toBeHidden();
    await page.evaluate(() => document.activeElement.blur());
  }

  async function visitScreen() {
    await page.evaluate((name) => void (location.hash = name), oneOf(SCREENS));
    await expect(game.dialog).toBeVisible();
    await game.close();
  }

  const actions = [
    [10, flurry],
    [6, step(tap)],
    [2, step(command)],
    [1, step(resize)],
    [3, step(changeMode)],
    [1, step(visitScreen)],
    [1, step(game.reload)],
  ].flatMap(([weight, action]) => Array(weight).fill(action));
  const isDone = () => steps >= STEPS;
  while (!isDone()) await oneOf(actions)();
});
