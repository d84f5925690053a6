// A round is a record of its own. Its holes name it, and its card is derived from them.
import { MAX_DEAL_NUMBER } from '../game/deal.ts';
import { sum } from '../game/sum.ts';
import type { Hole, Plan } from './hole.ts';
import { type Game, gameOf, isTimed } from './modes.ts';
import { asShown } from './pace.ts';
import { isReplay } from './purpose.ts';
import { type Standing, standingOf } from './result.ts';

export const ROUND_HOLES = 9;
export const HOLE_PAR = 5;
export const LAST_ROUND_START = MAX_DEAL_NUMBER - BigInt(ROUND_HOLES - 1);
/** A speed hole not cleared costs the time spent, this, and this again for each card left. */
export const PENALTY = { flat: 60_000, perCard: 5_000 };

export interface Round extends Game {
  readonly id: string;
  /** Its first deal. The others follow by number. */
  readonly first: string;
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

/** As much of its round as a hole knows, so that no hole can ever be without one. */
export function roundOf(hole: Hole): Round | undefined {
  const { purpose, startedAt } = hole;
  if (purpose.kind !== 'round') return undefined;
  return { id: purpose.id, first: purpose.first, ...gameOf(hole), startedAt };
}

export function mergeRounds(a: Round, b: Round): Round {
  return a.startedAt <= b.startedAt ? a : b;
}

export function roundHole(round: Omit<Round, 'startedAt'>, index: number): Plan {
  const { id, first } = round;
  return {
    ...gameOf(round),
    deal: String(BigInt(first) + BigInt(index)),
    purpose: { kind: 'round', id, first, index },
  };
}

function attemptsAt(holes: readonly Hole[], index: number): Hole[] {
  return holes.filter(({ purpose }) => purpose.kind === 'round' && purpose.index === index);
}

function entryOf(standing: Standing): CardEntry {
  const { hole, score, time, spent } = standing;
  const charged = time ?? spent + PENALTY.flat + PENALTY.perCard * score;
  // Times are cut to the tenths shown, so that the card adds up.
  return { ...standing, cost: isTimed(hole) ? asShown(charged) : score };
}

export function scorecardOf(holes: readonly Hole[]): Scorecard {
  const entries = Array.from({ length: ROUND_HOLES }, (_, index) => {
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

/** The golfer's name for a score, which also picks its mark on the card. */
export function parName(score: number): 'eagle' | 'birdie' | 'par' | 'bogey' | 'doubleBogey' {
  const over = Math.max(-2, Math.min(2, score - HOLE_PAR));
  return (['eagle', 'birdie', 'par', 'bogey', 'doubleBogey'] as const)[over + 2]!;
}
