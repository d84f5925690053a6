import { isBoardCode } from '../game/board/code.ts';
import { cardsLeft, DRAW, MAX_STOCK, scoreFor, TABLEAU_SIZE } from '../game/position.ts';
import type { Trace } from './attempt.ts';
import { type Ending, type Hole, type Setup, startOf } from './hole.ts';
import { modeOf } from './modes.ts';
import { isReplay, purposeOf } from './purpose.ts';

export interface Result {
  readonly cleared: boolean;
  readonly score: number;
  /** Milliseconds to clear. A hole not cleared has no time. */
  readonly time: number | null;
}

/** A numbered deal's are known without shuffling it. */
function pileSizes(setup: Setup): { columns: number; stock: number } {
  if (!isBoardCode(setup.deal))
    return { columns: TABLEAU_SIZE, stock: MAX_STOCK - Number(setup.opening === 'dealt') };
  const start = startOf(setup);
  return { columns: cardsLeft(start), stock: start.stock.length };
}

/** Of a line that is known to be legal, so counting its plays and draws is enough. */
export function resultOf(setup: Setup, { moves, times }: Trace): Result {
  const { columns, stock } = pileSizes(setup);
  const plays = moves.replaceAll(DRAW, '').length;
  const score = scoreFor(columns - plays, stock - (moves.length - plays));
  const cleared = score <= 0;
  return { cleared, score, time: cleared ? (times.at(-1) ?? 0) : null };
}

/** A result that is written on a card. Conceding scores the cards left. */
export interface Standing extends Result {
  readonly hole: Hole;
  readonly ending: Ending;
  readonly conceded: boolean;
  readonly assisted: boolean;
  /** Milliseconds on the clock when it ended. */
  readonly spent: number;
}

/** Of the attempts at one place on a card, the first to be finished or conceded. */
export function standingOf(attempts: readonly Hole[]): Standing | undefined {
  const [first] = attempts
    .filter(({ purpose }) => !isReplay(purpose))
    .flatMap((hole) =>
      [hole.concession, hole.firstFinish].flatMap((ending) => (ending ? { hole, ending } : [])),
    )
    .toSorted(
      (a, b) =>
        a.ending.at - b.ending.at || Number(a.hole.id > b.hole.id) - Number(a.hole.id < b.hole.id),
    );
  if (!first) return undefined;
  const { hole, ending } = first;
  const conceded = ending === hole.concession;
  return {
    ...first,
    ...resultOf(hole, ending),
    conceded,
    assisted: ending.assists.length > 0,
    spent: conceded ? hole.concession.elapsed : (ending.times.at(-1) ?? 0),
  };
}

/** Practice and boards brought in start where the player likes, so they stay out of the records. */
export function countsForRecords(hole: Pick<Hole, 'purpose' | 'deal'>): boolean {
  return purposeOf(hole).setsRecords && !isBoardCode(hole.deal);
}

export function canSetRecord(hole: Hole): boolean {
  return hole.status === 'finished' && hole.assists.length === 0 && countsForRecords(hole);
}

/** The most cards that a near miss leaves. */
const NEAR_MISS = 3;

export type Tier = 'cleared' | 'near' | 'poor' | 'given-up';

/** How a hole that is over went, at a glance. */
export function tierOf(hole: Hole): Tier {
  if (hole.status === 'abandoned') return 'given-up';
  const { cleared, score } = resultOf(hole, hole);
  return cleared ? 'cleared' : score <= NEAR_MISS ? 'near' : 'poor';
}

/** The hole's time, if it may stand as a personal best. */
export function recordTime(hole: Hole): number | null {
  return modeOf(hole).scored === 'time' && canSetRecord(hole) ? resultOf(hole, hole).time : null;
}

/** Cleared or not: to its last move, or to where it was given up. */
export function timeTaken({ status, times, elapsed }: Hole): number {
  return status === 'finished' ? (times.at(-1) ?? 0) : elapsed;
}
