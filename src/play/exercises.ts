// The player's own mistakes, set again until they are solved.
import type { Habit } from '../caddie/habits.ts';
import { DRAW, legalPlays } from '../game/position.ts';
import { sum } from '../game/sum.ts';
import { dayOf, type Moment } from './calendar.ts';
import { type Hole, positionOf } from './hole.ts';
import type { Summary } from './summary.ts';

/** Older mistakes than these many holes' are let go. */
const RECENT_HOLES = 40;

export interface Exercise {
  /** The hole's id, and how many of its moves came before the mistake. */
  readonly of: string;
  readonly from: number;
}

/** The moves made in an exercise, once they have come to the end of a chain. */
export function answerGiven(hole: Hole): string | undefined {
  if (hole.purpose.kind !== 'exercise') return undefined;
  const answer = hole.moves.slice(hole.purpose.from);
  const hasEnded = answer.endsWith(DRAW) || legalPlays(positionOf(hole)).length === 0;
  return answer !== '' && hasEnded ? answer : undefined;
}

const reviewedLately = (log: readonly Summary[]) =>
  log.filter(({ mistakes }) => mistakes).slice(-RECENT_HOLES);

/** Mistakes of earlier days that have not been solved on a later day, nor tried today. Worst first. */
export function dueExercises(log: readonly Summary[], now: Moment): Exercise[] {
  const dayAt = (at: number) => dayOf({ at, offset: now.offset });
  const tries = log.filter(({ purpose }) => purpose.kind === 'exercise');
  const isDealtWith = (hole: Summary, from: number) =>
    tries.some(
      ({ purpose, solved, at }) =>
        purpose.kind === 'exercise' &&
        purpose.of === hole.id &&
        purpose.from === from &&
        (dayAt(at) === dayOf(now) || (solved && dayAt(at) > dayAt(hole.at))),
    );
  return reviewedLately(log.filter(({ at }) => dayAt(at) < dayOf(now)))
    .flatMap((hole) =>
      hole
        .mistakes!.filter(({ from, isSure }) => isSure && !isDealtWith(hole, from))
        .map(({ from, strokes }) => ({ of: hole.id, from, strokes })),
    )
    .toSorted((a, b) => b.strokes - a.strokes)
    .map(({ of, from }) => ({ of, from }));
}

/** The kind of mistake that has lately cost most, and its cost in strokes a hole. */
export function costliestHabit(
  log: readonly Summary[],
): { habit: Habit; strokes: number } | undefined {
  const holes = reviewedLately(log);
  const costs = new Map<Habit, number[]>();
  for (const { habit, strokes } of holes.flatMap(({ mistakes }) => mistakes!))
    if (habit) costs.set(habit, [...(costs.get(habit) ?? []), strokes]);
  return [...costs]
    .map(([habit, lost]) => ({ habit, strokes: sum(lost) / holes.length }))
    .toSorted((a, b) => b.strokes - a.strokes)[0];
}
