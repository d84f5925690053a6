import names from '#messages/names';
import t from '#messages/result';
import { type Hole, isOutOfTime } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { resultOf, type Tier } from '../../../play/result.ts';
import { pointsOf } from '../../../play/sprint.ts';
import { formatExact, formatScore } from '../../words/figures.ts';
import { holeName } from '../../words/names.ts';

export function resultHeading(
  hole: Hole,
  tier: Tier,
  sprint: readonly Hole[],
): { title: string; subtitle: string } {
  const result = resultOf(hole, hole);
  const { score, time } = result;
  const left = names.cardsLeft({ count: score });
  if (isOutOfTime(hole))
    return { title: t.points({ count: pointsOf(sprint) }), subtitle: t.timeIsUp() };
  if (tier === 'given-up') return { title: t.givenUp(), subtitle: left };
  if (hole.purpose.kind === 'puzzle')
    return tier === 'cleared'
      ? { title: t.puzzle.solved(), subtitle: holeName(hole) }
      : { title: t.puzzle.notYet(), subtitle: left };
  if (tier === 'near') return { title: t.soClose(), subtitle: t.nearMiss({ count: score }) };
  if (time === null) return { title: left, subtitle: t.noMoves() };
  if (isTimed(hole)) return { title: formatExact(time), subtitle: t.clearedAgainstClock() };
  return { title: t.cleared(), subtitle: t.toSpare({ spare: -score, score: formatScore(score) }) };
}
