import { expect, test, vi } from 'vitest';
import { LOSING_LINE } from '../../tests/support/fixtures.ts';
import { HOUR, openTab } from '../../tests/support/world.ts';
import { assess } from '../caddie/options.ts';
import { differenceOf } from '../caddie/why.ts';
import { answerGiven, costliestHabit, dueExercises } from '../play/exercises.ts';
import { firstTries, puzzleOf, puzzleRating } from '../play/puzzles.ts';
import { reviewInBackground } from '../web/features/learn/background.ts';

const ratingOf = async (tab) => puzzleRating(firstTries(await tab.records.summaries()));

test('puzzles follow the rating, which only a first try moves', async () => {
  const { tab } = await openTab();
  const levels = [];
  for (let solved = 0; solved < 16; solved++) {
    await tab.nextPuzzle();
    const { level, moves } = puzzleOf(tab.hole.value.purpose.number);
    levels.push(level);
    tab.keys(moves);
  }
  expect([levels[0], levels.at(-1)]).toEqual([1, 3]);

  const before = await ratingOf(tab);
  await tab.go('?puzzle=300');
  tab.keys('d'.repeat(8));
  tab.keys('r');
  const after = await ratingOf(tab);
  tab.keys(puzzleOf(300).moves);
  expect(tab.hole.value.status).toBe('finished');
  expect(after).toBeLessThan(before);
  expect(await ratingOf(tab)).toBe(after);

  await tab.nextPuzzle('hold');
  expect(puzzleOf(tab.hole.value.purpose.number).theme).toBe('hold');
});

test('practice starts again from where it began, and cannot be undone past it', async () => {
  const { tab } = await openTab('?deal=2');
  tab.keys(LOSING_LINE);
  tab.practise(tab.hole.value, 5);
  tab.keys('4uuu');
  expect(tab.hole.value.moves).toBe(LOSING_LINE.slice(0, 5));
  tab.keys('dr');
  expect(tab.hole.value).toMatchObject({
    moves: LOSING_LINE.slice(0, 5),
    purpose: { kind: 'practice' },
  });
});

test('mistakes are found in the background, and come back on later days until solved', async () => {
  const { world, tab } = await openTab('?deal=2');
  let isHidden = true;
  const analyse = vi.fn(async (job) => job({ assess, differenceOf }));
  reviewInBackground(tab, analyse, world.clock, () => isHidden);
  tab.keys(LOSING_LINE);
  await world.wait(60_000);
  expect(analyse).not.toHaveBeenCalled();
  isHidden = false;
  await world.wait(5000);
  expect(tab.hole.value).toMatchObject({
    assists: [],
    peeks: [],
    review: { mistakes: expect.any(Array) },
  });

  const due = async () => dueExercises(await tab.records.summaries(), world.now());
  expect(costliestHabit(await tab.records.summaries()).strokes).toBeGreaterThan(0);
  expect(await due()).toEqual([]);
  await world.wait(24 * HOUR);
  const [worst] = await due();

  await tab.retryMistake(worst);
  tab.keys(LOSING_LINE.slice(worst.from));
  expect(answerGiven(tab.hole.value)).toBe(/^\d*d?/.exec(LOSING_LINE.slice(worst.from))[0]);
  tab.keys('r');
  tab.noteSolved(tab.hole.value);
  expect(await due()).not.toContainEqual(worst);
  await world.wait(24 * HOUR);
  expect(await due()).toContainEqual(worst);

  await tab.retryMistake(worst);
  tab.noteSolved(tab.hole.value);
  await world.wait(24 * HOUR);
  expect(await due()).not.toContainEqual(worst);
});
