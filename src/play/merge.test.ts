import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOSING_LINE, WINNING_LINE } from '../../tests/support/fixtures.ts';
import { holeAfter, NOON, playOn } from '../../tests/support/holes.ts';
import { legalMoves } from '../game/position.ts';
import { dailyHole } from './daily.ts';
import { formatBackup, parseBackup } from './formats/backup.ts';
import { abandoned, positionOf, rewound, takenBack, withAssist } from './hole.ts';
import { mergeHoles } from './merge.ts';

function act(hole, pick) {
  const now = { ...NOON, at: NOON.at + pick };
  const legal = hole.status === 'open' ? legalMoves(positionOf(hole)) : [];
  const move = () => playOn(hole, legal[pick % legal.length] ?? '', { now, pace: pick });
  const others = [
    () => rewound(hole, hole.moves.length - 1),
    () => abandoned(hole, now),
    () => takenBack(hole),
    () => withAssist(hole, 'hint'),
  ];
  return (others[pick % 11] ?? move)();
}

const nearTheEnd = holeAfter(LOSING_LINE.slice(0, -3), {
  purpose: dailyHole('2026-12-25').purpose,
});
const acts = fc.array(fc.nat(999), { maxLength: 8 });
const copy = acts.map((picks) => picks.reduce(act, nearTheEnd));

test('the order, the grouping and repeats make no difference, and the result is a sound hole', async () => {
  await fc.assert(
    fc.asyncProperty(copy, copy, copy, async (a, b, c) => {
      const merged = mergeHoles(mergeHoles(a, b), c);
      expect(mergeHoles(a, mergeHoles(c, b))).toEqual(merged);
      expect(mergeHoles(merged, b)).toEqual(merged);
      const backup = formatBackup({ holes: [merged], rounds: [] });
      expect((await parseBackup(Buffer.from(backup))).holes).toEqual([merged]);
    }),
    { numRuns: 600 },
  );
});

test('a copy that was played on simply replaces the one that it came from', () => {
  fc.assert(
    fc.property(copy, acts, (earlier, picks) => {
      const later = picks.reduce(act, earlier);
      expect(mergeHoles(earlier, later)).toEqual(later);
    }),
    { numRuns: 1000 },
  );
});

test('of two copies that were played apart, both are kept and the first to finish counts', () => {
  const exported = holeAfter('3d2');
  const lost = playOn(exported, LOSING_LINE.slice(3));
  const won = playOn(exported, WINNING_LINE.slice(3));
  expect(mergeHoles(won, lost)).toMatchObject({
    moves: LOSING_LINE,
    forks: [{ moves: WINNING_LINE, status: 'finished' }],
  });
});
