import { expect, test } from 'vitest';
import { LOSING_LINE, WINNING_LINE } from '../../tests/support/fixtures.ts';
import { holeAfter } from '../../tests/support/holes.ts';
import { deal, solve } from '../index.ts';
import { withAssist } from './hole.ts';
import { tierOf } from './result.ts';
import { bestScoreBefore, bestTimesOf, playedHoles, statisticsOf } from './statistics.ts';
import { summarise } from './summary.ts';

const CLASSIC = { mode: 'strokes', rules: 'classic', opening: 'dealt' };
const abandoned = (line) => ({ ...holeAfter(line), status: 'abandoned' });

test('statistics derive from the log', () => {
  const log = [
    holeAfter(WINNING_LINE),
    { ...holeAfter(WINNING_LINE), review: { luck: 0.5, skill: -0.1, mistakes: [{ from: 3 }] } },
    holeAfter(LOSING_LINE),
    abandoned('3'),
    holeAfter(WINNING_LINE),
    abandoned(''),
    holeAfter('3d'),
    holeAfter(WINNING_LINE, { purpose: { kind: 'practice' } }),
    holeAfter(WINNING_LINE, { rules: 'wrap' }),
    withAssist(holeAfter(WINNING_LINE), 'hint'),
  ].map(summarise);
  expect(statisticsOf(playedHoles(log.slice(0, -2)))).toMatchObject({
    played: 5,
    won: 3,
    dealt: { played: 5, won: 3 },
    winnable: { played: 3, won: 3 },
    picked: { played: 0, won: 0 },
    undecided: 2,
    streak: 1,
    bestStreak: 2,
    meanScore: 6.2,
    bestScore: -5,
    longestChain: 12,
    reviewed: 1,
    mistakes: 1,
    scores: [
      [-5, 3],
      [12, 1],
      [34, 1],
    ],
    trend: [-5, -5, 12, 34, -5],
  });
  expect(statisticsOf(playedHoles(log))).toMatchObject({ played: 7, assisted: 1 });
});

test('picked deals are kept apart in win rates and in best scores', () => {
  const holes = [
    holeAfter(WINNING_LINE, { chosen: 'easy' }),
    holeAfter(LOSING_LINE),
    withAssist(holeAfter(WINNING_LINE), 'hint'),
    holeAfter(WINNING_LINE),
  ];
  const log = holes.map(summarise);
  expect(statisticsOf(log)).toMatchObject({
    dealt: { played: 3, won: 2 },
    picked: { played: 1, won: 1 },
  });
  expect(holes.map((hole) => bestScoreBefore(log, hole))).toEqual([Infinity, Infinity, 12, 12]);
});

test.each([
  ['cleared', holeAfter(WINNING_LINE)],
  ['near', holeAfter('1', { deal: '6C-KD-KS-KH-0-0-0-0-5S' })],
  ['poor', holeAfter(LOSING_LINE)],
  ['given-up', abandoned('3')],
])('a hole can end as %s', (tier, hole) => {
  expect(tierOf(hole)).toBe(tier);
});

test('first sight is kept apart from repeats, and a look in another mode is a sight', () => {
  const speed = { ...CLASSIC, mode: 'speed' };
  const four = solve(deal(4)).moves;
  const log = [
    abandoned(''),
    holeAfter(WINNING_LINE, speed),
    holeAfter(four, { ...speed, deal: '4' }),
    holeAfter(four, { ...speed, deal: '4' }, { pace: 10 }),
  ].map(summarise);
  expect(bestTimesOf(log, speed)).toEqual({ firstSight: [log[2]], repeats: [log[3], log[1]] });
});
