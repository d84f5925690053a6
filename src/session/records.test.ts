// Sequences in which a result could be lost, miscounted or misnamed.
import { expect, test } from 'vitest';
import { LOSING_LINE, WINNING_LINE } from '../../tests/support/fixtures.ts';
import { holeAfter } from '../../tests/support/holes.ts';
import { bestLine, SPEED_RULES } from '../../tests/support/lines.ts';
import { HOUR, openTab } from '../../tests/support/world.ts';
import { attemptOf } from '../play/attempt.ts';
import { dayOf } from '../play/calendar.ts';
import { dailyHole, dailyStreak } from '../play/daily.ts';
import { formatLink } from '../play/formats/write-link.ts';
import { setupOf } from '../play/hole.ts';
import { usualGame } from '../play/modes.ts';
import { recordTime, standingOf } from '../play/result.ts';
import { roundOf, scorecardOf } from '../play/round.ts';
import { playedHoles, statisticsOf } from '../play/statistics.ts';
import { holeName } from '../web/words/names.ts';
import { sharedHole, sharedText } from '../web/words/shared-results.ts';

const TODAY = '2026-12-25';
const DAILY_LINE = bestLine(20261225);
const standingToday = async (tab) => standingOf(await tab.records.dailyHoles());
const statistics = async (tab) => statisticsOf(playedHoles(await tab.records.summaries()));

test('a finish survives the import of a copy that was only reloaded', async () => {
  const { world, tab } = await openTab('?deal=2');
  tab.keys('3d2');
  const elsewhere = await world.createDevice().open();
  await elsewhere.import(await tab.export());
  await elsewhere.resumeHole(tab.hole.value.id);
  elsewhere.keys(WINNING_LINE.slice(3));
  for (let reloads = 0; reloads < 5; reloads++) await world.wait(1000).then(tab.reload);
  await elsewhere.import(await tab.export());
  await tab.import(await elsewhere.export());
  for (const { hole } of [tab, elsewhere])
    expect(hole.value).toMatchObject({ status: 'finished', moves: WINNING_LINE });
  expect(tab.hole.value.forks).toBeUndefined();
});

test('a hole finished on two devices is exported twice and counted once', async () => {
  const { world, tab } = await openTab('?deal=2');
  tab.keys('3d2');
  const elsewhere = await world.createDevice().open();
  await elsewhere.import(await tab.export());
  await elsewhere.resumeHole(tab.hole.value.id);
  elsewhere.keys(WINNING_LINE.slice(3));
  await world.wait(1000);
  tab.keys(LOSING_LINE.slice(3));
  await tab.import(await elsewhere.export());
  const finished = JSON.parse(await tab.export()).holes.filter(({ moves }) => moves !== '');
  expect(finished.map(({ moves }) => moves)).toEqual([WINNING_LINE, LOSING_LINE]);
  expect(await statistics(tab)).toMatchObject({ played: 1, won: 1 });
});

test.each([
  ['closed', (other) => other.close()],
  ['left open', () => undefined],
])('a second window that is %s does not rewind or stop the clock', async (_, leave) => {
  const { world, device, tab } = await openTab('?deal=2&mode=speed');
  tab.keys(' ');
  await world.wait(8300);
  leave(await device.open());
  await world.settle();
  tab.keys(bestLine(2, SPEED_RULES));
  expect([recordTime(tab.hole.value), tab.hole.value.pauses]).toEqual([8300, 0]);
});

test('a speed hole taken over by a second window keeps its time, and counts a pause', async () => {
  const { world, device, tab } = await openTab('?deal=2&mode=speed');
  tab.keys(' ');
  await world.wait(8300);
  const other = await device.open();
  other.keys(' ');
  await world.settle();
  expect(tab.covered.value).toBe(true);
  other.keys(bestLine(2, SPEED_RULES));
  expect([recordTime(other.hole.value), other.hole.value.pauses]).toEqual([8300, 1]);
});

test('a crash costs the clock less than a second, and counts a pause', async () => {
  const { world, tab } = await openTab('?deal=2&mode=speed');
  tab.keys(' ');
  await world.wait(8300);
  tab.kill();
  await tab.reload();
  tab.keys(' ');
  expect(tab.hole.value).toMatchObject({ elapsed: 8000, pauses: 1 });
});

test('a hole conceded in a second tab stays conceded, even if the first plays on', async () => {
  const { world, device, tab } = await openTab('?round=2');
  tab.keys('3d2');
  (await device.open()).keys('nn');
  await world.wait(1000);
  tab.lookAway();
  tab.lookBack();
  expect(tab.hole.value.status).toBe('abandoned');
  tab.keys(WINNING_LINE.slice(3));
  expect(tab.scorecard.value.entries[0]).toMatchObject({ conceded: true, score: 33 });
});

test('a hole is listed under the day that it was played, not dealt', async () => {
  const { world, tab } = await openTab('?deal=2', { at: '2026-12-24T12:00Z' });
  await world.wait(6 * 24 * HOUR);
  tab.keys(WINNING_LINE);
  const [{ at }] = await tab.records.summaries();
  expect(dayOf({ at, offset: 0 })).toBe('2026-12-30');
});

test('a streak follows the order in which holes ended', async () => {
  const { world, tab } = await openTab('?deal=2');
  tab.keys(`${WINNING_LINE}r3d`);
  const parked = tab.hole.value.id;
  await world.wait(1000);
  await tab.playDay();
  tab.keys(DAILY_LINE);
  await world.wait(1000);
  await tab.resumeHole(parked);
  tab.keys(WINNING_LINE.slice(2));
  expect(await statistics(tab)).toMatchObject({ played: 3, won: 2, streak: 1, bestStreak: 1 });
});

test('restarting the daily deal warns first, and then the first attempt stands', async () => {
  const { tab } = await openTab(`?daily=${TODAY}`);
  tab.keys('dddr');
  expect(tab.notice.value).toEqual({ kind: 'question', question: 'restart' });
  expect(await standingToday(tab)).toBeUndefined();
  tab.acceptOffer();
  tab.keys(`uuuu${DAILY_LINE}`);
  expect(tab.hole.value).toMatchObject({ status: 'finished', undos: 3 });
  expect(await standingToday(tab)).toMatchObject({ score: 35, conceded: true });
});

test('a new deal parks the daily deal, and gives nothing up', async () => {
  const { tab } = await openTab(`?daily=${TODAY}`);
  tab.keys('dn');
  await tab.playDay();
  expect([tab.hole.value.moves, await standingToday(tab)]).toEqual(['d', undefined]);
});

test('a clock put back does not let a replay take the day', async () => {
  const { world, tab } = await openTab(`?daily=${TODAY}`);
  tab.keys('dddrr');
  world.putClockBack(HOUR);
  tab.keys(DAILY_LINE);
  expect(await standingToday(tab)).toMatchObject({ score: 35 });
});

test('a shared replay of the daily deal says so, and a shared round names its assists', async () => {
  const { world, tab } = await openTab(`?daily=${TODAY}`);
  const shared = async () => sharedHole(tab.hole.value, await tab.records.dailyHoles()).text;
  tab.keys(DAILY_LINE);
  expect(await shared()).not.toContain('replay');
  tab.keys(`r${DAILY_LINE}`);
  expect(await shared()).toContain('(replay)');

  await tab.go('?round=2');
  tab.keys('h');
  await world.settle();
  tab.keys(WINNING_LINE);
  expect(sharedText(tab.hole.value, await tab.records.onSameCard(tab.hole.value))).toContain(
    '(with hint)',
  );
});

test('tomorrow’s deal and a race of today’s each count for their day', async () => {
  const friend = holeAfter(DAILY_LINE, dailyHole(TODAY));
  const race = formatLink({ kind: 'hole', ...setupOf(friend), attempt: attemptOf(friend) });
  const { world, tab } = await openTab(`?${race}`);
  expect(tab.hole.value.purpose).toMatchObject({ day: TODAY, rival: { moves: DAILY_LINE } });
  tab.keys(DAILY_LINE);
  await tab.go('?daily=2026-12-26');
  tab.keys(bestLine(20261226));
  await world.wait(48 * HOUR);
  expect(dailyStreak(await tab.records.dailyHoles(), world.now())).toEqual({ current: 2, best: 2 });
});

test.each([false, true])('today’s deal follows midnight (asleep: %s)', async (isAsleep) => {
  const { world, tab } = await openTab();
  await world.wait(12 * HOUR + 1, isAsleep);
  await tab.playDay();
  expect([tab.today.value, tab.hole.value.deal]).toEqual(['2026-12-26', '20261226']);
});

test('seeing a parked hole’s board is an assist, and so is seeing an abandoned one’s if it is taken back', async () => {
  const { tab } = await openTab('?round=2');
  tab.keys('3');
  const parked = tab.hole.value;
  await tab.go('?deal=4');
  tab.keys('d');
  const abandoned = tab.hole.value;
  tab.keys('n');
  expect(await tab.records.stillOpenOn(parked)).toHaveLength(1);
  for (const hole of [parked, abandoned]) await tab.revealBoard(hole);
  expect((await tab.records.hole(parked.id)).assists).toEqual(['board']);
  expect((await tab.records.hole(abandoned.id)).assists).toEqual([]);
  tab.keys('u');
  expect(tab.hole.value).toMatchObject({ id: abandoned.id, assists: ['board'] });
});

test('a hole has the same name in the history as on the table', async () => {
  const { world, tab } = await openTab();
  const names = [holeName(tab.hole.value)];
  for (const open of [
    () => tab.playDay(),
    () => tab.startRound(usualGame('strokes')),
    () => tab.practise(holeAfter(LOSING_LINE), 3),
  ]) {
    await world.wait(1000).then(open);
    names.push(holeName(tab.hole.value));
  }
  expect((await tab.records.summaries()).map(holeName)).toEqual(names);
  expect(new Set(names.map((name) => name.split(' ')[0])).size).toBe(4);
});

test('every round is listed and can be resumed', async () => {
  const { world, tab } = await openTab('?round=2');
  tab.keys(`${WINNING_LINE}nd`);
  await world.wait(1000);
  tab.startRound(usualGame('speed'));
  await tab.reload();
  const rounds = await tab.records.rounds();
  expect(rounds.map(({ mode }) => mode)).toEqual(['speed', 'strokes']);
  await tab.continueRound(rounds[1]);
  expect(tab.hole.value).toMatchObject({ deal: '3', moves: 'd' });
  expect(tab.scorecard.value.total).toBe(-5);
});

test('a round keeps first finishes and concessions, and its link then leads to its card', async () => {
  const { world, tab } = await openTab('?round=2');
  tab.keys(`${LOSING_LINE}${'u'.repeat(LOSING_LINE.length - 3)}${WINNING_LINE.slice(3)}nn`);
  expect(tab.notice.value).toEqual({ kind: 'question', question: 'next' });
  tab.keys('n'.repeat(15));
  const { id } = roundOf(tab.hole.value);
  expect(tab.scorecard.value).toMatchObject({ total: 12 + 8 * 35, next: undefined });

  tab.keys('n');
  expect(await tab.go('?round=2')).toMatchObject({ finishedRound: id });
  expect(scorecardOf(await tab.records.holesOfRound(id)).holesDone).toBe(9);
  await world.wait(1000);
  tab.replayRound(roundOf(tab.hole.value));
  expect((await tab.go('?round=2')).finishedRound).toBeUndefined();
  expect(await tab.records.rounds()).toHaveLength(2);
});

test('a speed hole conceded unseen costs the whole penalty', async () => {
  const { tab } = await openTab('?round=2&mode=speed');
  tab.keys('nn');
  expect(tab.scorecard.value.total).toBe(60_000 + 35 * 5000);
});
