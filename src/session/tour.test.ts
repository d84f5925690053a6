// Courses, picked rounds and the day's games, as the session deals them.
import { expect, test } from 'vitest';
import { HOUR, openTab } from '../../tests/support/world.ts';
import { solve } from '../index.ts';
import { DAY_GAMES, dailyHole, dailyStreak, gamesDone } from '../play/daily.ts';
import { formatLink } from '../play/formats/write-link.ts';
import { roundOf } from '../play/round.ts';
import { playedHoles } from '../play/statistics.ts';
import { sharedText } from '../web/words/shared-results.ts';

const finish = (tab) => tab.keys(solve(tab.position.value).moves);

function dealsOfRound(tab) {
  return Array.from({ length: 9 }, (_, index) => {
    if (index > 0) tab.keys('n');
    finish(tab);
    return [tab.hole.value.deal, tab.hole.value.chosen];
  });
}

test('a course is left, resumed, moved to another device, finished and replayed', async () => {
  const { world, tab } = await openTab('?course=8');
  finish(tab);
  tab.keys('nd');
  await tab.playWay('classic');
  const other = await world.createDevice().open();
  await other.import(await tab.export());
  await other.playCourse(8);
  expect(other.hole.value).toMatchObject({ purpose: { course: 8, index: 1 }, moves: 'd' });
  for (let index = 1; index < 9; index++) {
    finish(other);
    if (index < 8) other.keys('n');
  }
  const { id } = other.hole.value.purpose;
  expect(sharedText(other.hole.value, await other.records.holesOfRound(id))).toMatch(
    /Castle Keep · ⭐+\n.*\n.*\?course=8$/,
  );
  expect(await other.go('?course=8')).toMatchObject({ finishedRound: id });
  await other.playCourse(8);
  expect(other.hole.value.purpose).toMatchObject({ course: 8, index: 0 });
  expect(await other.records.rounds()).toHaveLength(2);
  expect(playedHoles(await other.records.summaries())).toEqual([]);
});

test('a round honours the choice of deals, and its link gives a friend the same nine', async () => {
  const { world, tab } = await openTab();
  tab.changeSettings({ deals: 'hard' });
  await tab.startRound(tab.hole.value);
  const link = formatLink({ kind: 'round', ...roundOf(tab.hole.value) });
  const deals = dealsOfRound(tab);
  expect(new Set(deals.map(([, chosen]) => chosen))).toEqual(new Set(['hard']));
  expect(dealsOfRound(await world.createDevice().open(`?${link}`))).toEqual(deals);
});

test('the day’s games never change', () => {
  const deals = ['2026-12-25', '2027-01-01', '2030-06-15'].map((day) => dailyHole(day, true).deal);
  expect(deals).toMatchInlineSnapshot(`
    [
      "202612250001",
      "202701010063",
      "203006150035",
    ]
  `);
});

test('any of the day’s games keeps the streak, and one share covers them all', async () => {
  const { world, tab } = await openTab();
  for (const game of DAY_GAMES) {
    await world.wait(24 * HOUR);
    await tab.playDay(undefined, game);
    finish(tab);
  }
  expect(dailyStreak(await tab.records.dailyHoles(), world.now()).current).toBe(DAY_GAMES.length);

  // By its number, as a friend might send it.
  const today = tab.today.value;
  await tab.go(`?deal=${dailyHole(today, true).deal}&rules=wrap`);
  finish(tab);
  const holes = await tab.records.dailyHoles();
  expect(gamesDone(holes, today)).toHaveLength(2);
  expect(sharedText(tab.hole.value, holes).split('\n')).toMatchObject([
    expect.stringContaining('Golf Solitaire'),
    expect.stringMatching(/Relaxed: Cleared.* · par /),
    expect.any(String),
    `https://example.org/golf/?daily=${today}`,
  ]);
});
