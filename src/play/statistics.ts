import { sum } from '../game/sum.ts';
import type { Hole } from './hole.ts';
import { type Game, isTimed, recordKey } from './modes.ts';
import { countsForRecords } from './result.ts';
import { listedAt, type Summary } from './summary.ts';

const TABLE_ROWS = 5;
const TREND_POINTS = 40;

interface Tally {
  readonly played: number;
  readonly won: number;
}

export interface Statistics extends Tally {
  /** Holes on deals as they fell, and on those of them that are known to be winnable. */
  readonly dealt: Tally;
  readonly winnable: Tally;
  /** Holes whose deal the solver has not yet decided. */
  readonly undecided: number;
  /** Holes on deals picked as winnable, easy, medium or hard. */
  readonly picked: Tally;
  readonly streak: number;
  readonly bestStreak: number;
  readonly meanScore: number | null;
  readonly bestScore: number | null;
  readonly assisted: number;
  readonly longestChain: number;
  readonly reviewed: number;
  /** Moves graded as errors, in the holes reviewed. */
  readonly mistakes: number;
  /** How many holes made each score, lowest score first. */
  readonly scores: readonly (readonly [score: number, holes: number])[];
  /** The mean score, or the time to clear if all are of speed play, over equal runs of holes, oldest first. */
  readonly trend: readonly number[];
}

export interface BestTimes {
  readonly firstSight: readonly Summary[];
  readonly repeats: readonly Summary[];
}

function mean(values: readonly number[]): number | null {
  return values.length > 0 ? sum(values) / values.length : null;
}

function least(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null;
}

function trendOf(values: readonly number[]): number[] {
  const points = Math.min(values.length, TREND_POINTS);
  const edge = (point: number) => Math.round((point * values.length) / points);
  return Array.from({ length: points }, (_, point) =>
    mean(values.slice(edge(point), edge(point + 1)))!,
  );
}

/** Finished, or abandoned after a first move. */
export function isOver({ played, status }: Summary): boolean {
  return played && status !== 'open';
}

/** The holes that count as played, in the order that they ended. */
export function playedHoles(log: readonly Summary[]): Summary[] {
  return log
    .filter((hole) => isOver(hole) && countsForRecords(hole))
    .toSorted((a, b) => (a.finishedAt ?? a.at) - (b.finishedAt ?? b.at));
}

/** The newest `count` holes that pass, without looking at the rest. */
export function newest(
  holes: readonly Summary[],
  count: number,
  passes: (hole: Summary) => boolean,
): Summary[] {
  const found: Summary[] = [];
  for (let index = holes.length - 1; index >= 0 && found.length < count; index--)
    if (passes(holes[index]!)) found.push(holes[index]!);
  return found;
}

/** `holes` are oldest first. */
export function statisticsOf(holes: readonly Summary[]): Statistics {
  const histogram = new Map<number, number>();
  let [streak, bestStreak, longestChain] = [0, 0, 0];
  for (const { cleared, score, chain } of holes) {
    streak = cleared ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    longestChain = Math.max(longestChain, chain);
    histogram.set(score, (histogram.get(score) ?? 0) + 1);
  }
  const count = (test: (hole: Summary) => boolean) => holes.filter(test).length;
  const tally = (test: (hole: Summary) => boolean) => ({
    played: count(test),
    won: count((hole) => hole.cleared && test(hole)),
  });
  const scores = holes.map((hole) => hole.score);
  const times = holes.filter((hole) => hole.time !== null).map((hole) => hole.time!);
  const reviewed = holes.filter((hole) => hole.mistakes);
  return {
    played: holes.length,
    won: times.length,
    dealt: tally((hole) => !hole.chosen),
    winnable: tally((hole) => !hole.chosen && hole.winnable === true),
    undecided: count((hole) => hole.winnable === undefined),
    picked: tally((hole) => hole.chosen !== undefined),
    streak,
    bestStreak,
    meanScore: mean(scores),
    bestScore: least(scores),
    assisted: count((hole) => hole.assisted),
    longestChain,
    reviewed: reviewed.length,
    mistakes: sum(reviewed.map((hole) => hole.mistakes!.length)),
    scores: [...histogram].toSorted(([a], [b]) => a - b),
    trend: trendOf(holes.every(isTimed) ? times : scores),
  };
}

/** The lowest unassisted score made earlier in this game, on deals picked alike. Infinity if none. */
export function bestScoreBefore(log: readonly Summary[], hole: Hole): number {
  const isLike = (other: Summary) => recordKey(other) === recordKey(hole);
  const earlier = log.filter(
    (other) => other.status === 'finished' && other.id !== hole.id && other.at <= listedAt(hole),
  );
  const rivals = earlier.filter(
    (other) => isLike(other) && !other.assisted && countsForRecords(other),
  );
  return least(rivals.map(({ score }) => score)) ?? Infinity;
}

const seenAt = (hole?: Summary) => hole?.seenAt ?? Infinity;

/** A deal is at first sight unless its cards were shown earlier, under any mode or rules. */
export function firstSights(log: readonly Summary[]): (hole: Summary) => boolean {
  const firstSeenIn = new Map<string, Summary>();
  for (const hole of log)
    if (seenAt(hole) < seenAt(firstSeenIn.get(hole.deal))) firstSeenIn.set(hole.deal, hole);
  return (hole) => firstSeenIn.get(hole.deal) === hole;
}

export function bestTimesOf(log: readonly Summary[], game: Game & Pick<Hole, 'chosen'>): BestTimes {
  const isFirstSight = firstSights(log);
  const fastest = playedHoles(log)
    .filter((hole) => hole.time !== null && !hole.assisted && recordKey(hole) === recordKey(game))
    .toSorted((a, b) => a.time! - b.time!);
  const table = (isFirst: boolean) =>
    fastest.filter((hole) => isFirstSight(hole) === isFirst).slice(0, TABLE_ROWS);
  return { firstSight: table(true), repeats: table(false) };
}
