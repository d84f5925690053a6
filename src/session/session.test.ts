// The rules of the table: dealing, taking back, the clock and the assists.
import { expect, test } from 'vitest';
import { LOSING_LINE } from '../../tests/support/fixtures.ts';
import { bestLine, SPEED_RULES } from '../../tests/support/lines.ts';
import { ANALYSIS, openTab } from '../../tests/support/world.ts';
import { usualGame } from '../play/modes.ts';
import { recordTime } from '../play/result.ts';
import { playedHoles } from '../play/statistics.ts';

const SPEED_LINE = bestLine(2, SPEED_RULES);

/** An analysis whose `name` does not answer until it is released. */
function holding(name) {
  const waiting = [];
  const held = (...inputs) =>
    new Promise((resolve) => waiting.push(() => resolve(ANALYSIS[name](...inputs))));
  const release = () => waiting.splice(0).forEach((answer) => answer());
  return { analysis: { ...ANALYSIS, [name]: held }, release };
}

test.each([
  ['at once', () => undefined],
  ['after another new deal', (tab) => tab.keys('n')],
  ['after a reload', (tab) => tab.reload()],
  ['after a change of mode', (tab) => tab.playWay('speed').then(() => tab.playWay('classic'))],
])('a new deal can be taken back %s', async (_, meanwhile) => {
  const { world, tab } = await openTab('?deal=2');
  tab.keys('3d2d6441d7436n');
  await world.wait(1000);
  await meanwhile(tab);
  expect(tab.notice.value).toMatchObject({ kind: 'replaced', isRestart: false });
  tab.acceptOffer();
  expect(tab.hole.value).toMatchObject({ deal: '2', moves: '3d2d6441d7436', status: 'open' });
});

test('undo takes back a restart, but not once a speed hole has started', async () => {
  const { tab } = await openTab('?deal=2&mode=speed');
  tab.keys(' 1ru');
  expect(tab.hole.value.moves).toBe('1');
  tab.keys('r uu');
  expect(tab.hole.value).toMatchObject({ moves: '', assists: [] });
  expect(tab.covered.value).toBe(false);
});

test('only a plain undo may be repeated by a held key', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys('3d2n');
  expect([tab.undo(), tab.undo()]).toEqual([false, true]);
  await tab.go('?deal=2&mode=speed');
  tab.keys(' 1');
  expect(tab.undo()).toBe(false);
});

test('undo reopens a lost hole as the same record, and redo survives a reload', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys(`${LOSING_LINE}uuuuuuuu`);
  await tab.reload();
  tab.keys('z');
  expect((await tab.records.everything()).holes).toMatchObject([
    { status: 'open', moves: LOSING_LINE.slice(0, -7), assists: ['undo'], undos: 8 },
  ]);
});

test('a link or a change of mode parks the hole', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys('3d');
  await tab.playWay('speed');
  expect(tab.hole.value).toMatchObject(usualGame('speed'));
  await tab.playWay('classic');
  expect(tab.hole.value.moves).toBe('3d');
  await tab.go('?deal=2&rules=wrap');
  expect(tab.hole.value.moves).toBe('');
  await tab.go('?deal=2');
  expect(tab.hole.value.moves).toBe('3d');
});

test('each way to play keeps its own rules and deals, whatever was left untouched before', async () => {
  const { world, tab } = await openTab();
  await tab.playWay('relaxed');
  tab.keys('dn');
  await world.wait(1000);
  await tab.playWay('speed');
  await tab.playWay('relaxed');
  expect(tab.hole.value).toMatchObject({ rules: 'wrap', chosen: 'easy', moves: '' });
  await tab.playWay('classic');
  tab.keys('n');
  expect([tab.hole.value.rules, tab.hole.value.chosen]).toEqual(['classic', undefined]);
});

test('the first lesson takes only its own line, ends in a win, and sets no records', async () => {
  const { tab } = await openTab();
  tab.changeSettings({ askBeforeDrawing: true });
  tab.startLesson('first');
  tab.keys('d2d');
  expect([tab.hole.value.moves, tab.isUndecided.value]).toEqual(['', true]);
  for (let step = 0; step < 8; step++) tab.keys(tab.recommended.value);
  expect([tab.position.value.columns.flat(), tab.isUndecided.value]).toEqual([[], false]);
  expect(tab.isNewcomer.value).toBe(true);
  expect(playedHoles(await tab.records.summaries())).toEqual([]);
});

test('a star belongs to the deal, and an old backup does not put it back', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys('3');
  await tab.setStar(tab.hole.value, true);
  const backup = await tab.export();
  tab.keys('r');
  expect(await tab.records.isStarred(tab.hole.value)).toBe(true);
  await tab.setStar(tab.hole.value, false);
  await tab.import(backup);
  expect(await tab.records.isStarred(tab.hole.value)).toBe(false);
});

test('a double tap on anything that opens a hole opens one', async () => {
  const { tab } = await openTab();
  await Promise.all([tab.playDay(), tab.playDay()]);
  expect(await tab.records.dailyHoles()).toHaveLength(1);
});

test('a bad link gives its cause, and leaves the hole as it was', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys('3d');
  await tab.go('?rules=easy');
  expect(tab.notice.value.problem.kind).toBe('unknownChoice');
  expect(tab.hole.value.moves).toBe('3d');
});

test('a paused stroke hole is still paused after a reload, and an unpaused one runs on', async () => {
  const { world, tab } = await openTab('?deal=2');
  tab.keys('3');
  await world.wait(2000).then(tab.reload);
  await world.wait(1000);
  tab.keys('p');
  await tab.reload();
  await world.wait(5000);
  expect([tab.covered.value, tab.elapsed()]).toEqual([true, 3000]);
});

test('a speed hole hides its cards whenever its clock is stopped, and counts each pause', async () => {
  const { world, tab } = await openTab('?deal=2&mode=speed');
  tab.keys('1');
  await world.wait(500);
  expect([tab.covered.value, tab.hole.value.moves, tab.elapsed()]).toEqual([true, '', 0]);
  const glance = () => {
    tab.lookAway();
    tab.lookBack();
  };
  for (const pause of [() => tab.keys('p'), glance, () => tab.reload(), () => tab.keys('ru')]) {
    tab.keys(' ');
    await world.wait(500).then(pause);
    await world.wait(9000);
    expect(tab.covered.value).toBe(true);
  }
  tab.keys(' ');
  expect(tab.hole.value).toMatchObject({ elapsed: 2000, pauses: 4 });
});

test('looking at a hole in a second tab writes nothing', async () => {
  const { world, device, tab } = await openTab('?deal=2&mode=speed');
  tab.keys(' 1p');
  const before = await tab.export();
  const other = await device.open();
  await world.wait(5000).then(other.reload);
  expect(await tab.export()).toBe(before);
});

test('in speed play an assist asks first and sets no best, and a best is then raced', async () => {
  const { world, tab } = await openTab('?deal=2&mode=speed');
  tab.keys(' h');
  await world.settle();
  expect([tab.notice.value.question, tab.hole.value.assists]).toEqual(['hint', []]);
  tab.keys('h');
  await world.settle();
  tab.keys(SPEED_LINE);
  expect([tab.hole.value.assists, recordTime(tab.hole.value)]).toEqual([['hint'], null]);

  tab.keys('r ');
  await world.wait(700);
  expect(tab.previousBest.value).toBeNull();
  const seen = [];
  for (const next of [
    () => tab.keys(`${SPEED_LINE}r`),
    () => tab.keys('n'),
    () => tab.go('?mode=speed&rules=classic'),
  ]) {
    await next();
    await world.settle();
    seen.push([tab.previousBest.value, tab.ghost.value?.of]);
  }
  expect(seen).toEqual([
    [700, 'deal'],
    [700, 'best'],
    [null, 'milestone'],
  ]);
});

test('an answer for an earlier position is never shown, and is no assist', async () => {
  const { analysis, release } = holding('hint');
  const { world, tab } = await openTab('?deal=2', { analysis });
  tab.keys('h3');
  release();
  await world.settle();
  expect([tab.help.value, tab.hole.value.assists]).toEqual([null, []]);
});

test('a hint on a lost hole is an assist only if play goes on', async () => {
  const { world, tab } = await openTab('?deal=2');
  tab.keys(`${LOSING_LINE}h`);
  await world.settle();
  expect([tab.help.value.hint.lostAt, tab.hole.value.assists]).toEqual([7, []]);
  tab.keys('u');
  expect(tab.hole.value.assists).toEqual(['hint']);
});

test('asking before a draw spares the draw that the hint advised', async () => {
  const { world, tab } = await openTab('?deal=2');
  tab.changeSettings({ askBeforeDrawing: true });
  tab.keys('3d2d');
  expect([tab.hole.value.moves, tab.notice.value.question]).toEqual(['3d2', 'draw']);
  tab.keys('h');
  await world.settle();
  tab.keys('d');
  expect(tab.hole.value.moves).toBe('3d2d');
});

test('two tabs never get the same picked deal', async () => {
  const { world, device, tab } = await openTab();
  tab.changeSettings({ deals: 'easy' });
  const other = await device.open();
  for (const each of [tab, other]) each.keys('n');
  await world.settle();
  expect([tab.hole.value.chosen, other.hole.value.chosen]).toEqual(['easy', 'easy']);
  expect(tab.hole.value.deal).not.toBe(other.hole.value.deal);
});

test('a move cancels the search for a picked deal', async () => {
  const { analysis, release } = holding('pickDeal');
  const { world, tab } = await openTab('?deal=2', { analysis });
  tab.changeSettings({ deals: 'easy' });
  tab.keys('n');
  await world.wait(500);
  expect(tab.notice.value.kind).toBe('searching');
  tab.keys('3');
  release();
  await world.settle();
  expect(tab.hole.value).toMatchObject({ deal: '2', moves: '3', status: 'open' });
});

test('a newcomer is one until a hole of their own is finished', async () => {
  const { tab } = await openTab();
  await tab.playWay('classic');
  expect([tab.isNewcomer.value, tab.isUndecided.value]).toEqual([true, false]);
  await tab.reload();
  expect(tab.isNewcomer.value).toBe(true);
  tab.keys(bestLine(tab.hole.value.deal));
  await tab.reload();
  expect([tab.isNewcomer.value, tab.isUndecided.value]).toEqual([false, false]);
});

test('each way to play keeps its own hole waiting, and only Relaxed picks its deals', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys('3d');
  await tab.playWay('relaxed');
  tab.keys('d');
  const relaxed = tab.hole.value;
  expect(relaxed).toMatchObject({ rules: 'wrap', chosen: 'easy' });
  await tab.playWay('classic');
  expect(tab.hole.value).toMatchObject({ deal: '2', moves: '3d' });
  tab.keys('n');
  expect(tab.hole.value.chosen).toBeUndefined();
  await tab.playWay('relaxed');
  expect(tab.hole.value.id).toBe(relaxed.id);
});

test('a star is on the deal, and taking it off survives an older backup', async () => {
  const { tab } = await openTab('?deal=2');
  await tab.setStar(tab.hole.value, true);
  const backup = await tab.export();
  tab.keys('3r');
  expect(await tab.records.isStarred(tab.hole.value)).toBe(true);
  await tab.setStar(tab.hole.value, false);
  await tab.import(backup);
  expect(await tab.records.isStarred(tab.hole.value)).toBe(false);
});
