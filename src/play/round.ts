// A round is a record of its own. Its holes name it, and its card is derived from them.
import { MAX_DEAL_NUMBER } from '../game/deal.ts';
import { sum } from '../game/sum.ts';
import { courseHole } from './courses.ts';
import type { Hole, Picked, Plan } from './hole.ts';
import { parOf } from './medals.ts';
import { type Game, gameOf, isTimed, usualGame } from './modes.ts';
import { isReplay } from './purpose.ts';
import { type Standing, standingOf } from './result.ts';

export const ROUND_HOLES = 9;
export const HOLE_INDEXES = [...Array(ROUND_HOLES).keys()];
export const LAST_ROUND_START = MAX_DEAL_NUMBER - BigInt(ROUND_HOLES - 1);
/** A speed hole not cleared costs the time spent, this, and this again for each card left. */
export const PENALTY = { flat: 60_000, perCard: 5_000 };

/** Which nine holes a round is. */
export interface Nine extends Game {
  /** Its first deal. The others follow by number, unless they were picked or are a course's. */
  readonly first: string;
  readonly rest?: readonly string[];
  readonly chosen?: Picked;
  readonly course?: number;
}

export interface Round extends Nine {
  readonly id: string;
  readonly startedAt: number;
}

export interface CardEntry extends Standing {
  /** What the hole adds to the round: strokes, or milliseconds with any penalty. */
  readonly cost: number;
}

export interface Scorecard {
  /** By hole. A hole not yet finished or conceded has none. */
  readonly entries: readonly (CardEntry | undefined)[];
  readonly total: number;
  readonly holesDone: number;
  /** The first hole still to play, if any. */
  readonly next: number | undefined;
}

export function courseNine(course: number): Nine {
  return { ...usualGame('strokes'), first: courseHole(course, 0).deal, course };
}

/** As much of its round as a hole knows, so that no hole can ever be without one. */
export function roundOf(hole: Hole): Round | undefined {
  const { purpose, startedAt, chosen } = hole;
  if (purpose.kind === 'course')
    return { id: purpose.id, ...courseNine(purpose.course), startedAt };
  if (purpose.kind !== 'round') return undefined;
  const { id, first, rest } = purpose;
  return {
    id,
    first,
    ...(rest && { rest }),
    ...(chosen && { chosen }),
    ...gameOf(hole),
    startedAt,
  };
}

export function mergeRounds(a: Round, b: Round): Round {
  return a.startedAt <= b.startedAt ? a : b;
}

export function roundHole(round: Omit<Round, 'startedAt'>, index: number): Plan {
  const { id, first, rest, chosen, course } = round;
  if (course)
    return { ...courseHole(course, index), purpose: { kind: 'course', id, course, index } };
  return {
    ...gameOf(round),
    deal: rest ? [first, ...rest][index]! : String(BigInt(first) + BigInt(index)),
    chosen,
    purpose: { kind: 'round', id, first, ...(rest && { rest }), index },
  };
}

function attemptsAt(holes: readonly Hole[], index: number): Hole[] {
  return holes.filter(({ purpose }) => 'index' in purpose && purpose.index === index);
}

function entryOf(standing: Standing): CardEntry {
  const { hole, score, time, spent } = standing;
  const charged = time ?? spent + PENALTY.flat + PENALTY.perCard * score;
  // Times are cut to the tenths shown, so that the card adds up.
  return { ...standing, cost: isTimed(hole) ? charged - (charged % 100) : score };
}

export function scorecardOf(holes: readonly Hole[]): Scorecard {
  const entries = HOLE_INDEXES.map((index) => {
    const standing = standingOf(attemptsAt(holes, index));
    return standing && entryOf(standing);
  });
  const done = entries.filter((entry) => entry !== undefined);
  return {
    entries,
    total: sum(done.map(({ cost }) => cost)),
    holesDone: done.length,
    next: done.length < ROUND_HOLES ? entries.indexOf(undefined) : undefined,
  };
}

/** The attempt at the round's hole `index` that was begun and is still open, if any. */
export function waitingAt(holes: readonly Hole[], index: number): Hole | undefined {
  return attemptsAt(holes, index).find((hole) => hole.status === 'open' && !isReplay(hole.purpose));
}

/** The total of the pars of the holes done. */
export function parSoFar({ entries }: Scorecard): number {
  return sum(entries.map((entry) => (entry ? parOf(entry.hole) : 0)));
}
