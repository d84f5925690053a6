// Averages and bests of speed play. In all of them an assisted run counts for nothing, and a paused
// one counts, since a pause hides the cards.
import { sum } from '../game/sum.ts';
import { type Hole } from './hole.ts';
import { type Game, recordKey } from './modes.ts';
import { SPRINT_BONUS } from './sprint.ts';
import { firstSights, playedHoles } from './statistics.ts';
import type { Summary } from './summary.ts';

export const AVERAGES = [5, 12] as const;
const RECENT_RUNS = 12;
const WEEK = 7 * 24 * 3_600_000;

export interface Run extends Summary {
  /** Unassisted, and on a deal not seen before. */
  readonly counts: boolean;
}

/** Of one game, with picked deals apart, oldest first. */
export function runsOf(log: readonly Summary[], game: Game & Pick<Hole, 'chosen'>): Run[] {
  const [key, isFirstSight] = [recordKey(game), firstSights(log)];
  return playedHoles(log.filter((hole) => recordKey(hole) === key)).map((hole) => ({
    ...hole,
    counts: !hole.assisted && isFirstSight(hole),
  }));
}

const clearTimes = (runs: readonly Run[]) =>
  runs.flatMap(({ counts, time }) => (counts && time !== null ? time : []));

/** As speedcubers do, it leaves out the fastest and the slowest. */
function average(times: readonly number[]): number {
  return sum(times.toSorted((a, b) => a - b).slice(1, -1)) / (times.length - 2);
}

/** Of the latest `size` clears, and the best that there has been. Undefined with too few. */
export function averageOf(
  runs: readonly Run[],
  size: number,
): { latest: number; best: number } | undefined {
  const times = clearTimes(runs);
  const averages = times
    .slice(size - 1)
    .map((_, first) => average(times.slice(first, first + size)));
  if (averages.length === 0) return undefined;
  return { latest: averages.at(-1)!, best: averages.reduce((a, b) => Math.min(a, b)) };
}

export const recentRuns = (runs: readonly Run[]): Run[] => runs.slice(-RECENT_RUNS);

export function shareCleared(runs: readonly Run[]): { won: number; played: number } {
  const counted = runs.filter(({ counts }) => counts);
  return { won: clearTimes(counted).length, played: counted.length };
}

/** For each week with a run, counted back from the latest: its figures, oldest first. */
export function byWeek(runs: readonly Run[]) {
  const counted = runs.filter(({ counts }) => counts);
  const weekOf = ({ at }: Run) => Math.floor((counted.at(-1)!.at - at) / WEEK);
  return [...new Set(counted.map(weekOf))].map((week) => {
    const own = counted.filter((run) => weekOf(run) === week);
    const soFar = counted.slice(0, counted.indexOf(own.at(-1)!) + 1);
    return {
      at: own[0]!.at,
      ...shareCleared(own),
      averages: AVERAGES.map((size) => averageOf(soFar, size)?.latest),
    };
  });
}

export interface SprintRecord {
  readonly id: string;
  readonly first: string;
  readonly at: number;
  readonly points: number;
  readonly pauses: number;
}

/** Whole sprints, unassisted and on deals not seen before, best first. */
export function bestSprints(log: readonly Summary[]): SprintRecord[] {
  const isFirstSight = firstSights(log);
  const sprints = new Map<string, Summary[]>();
  for (const hole of log)
    if (hole.purpose.kind === 'sprint' && !hole.purpose.drill)
      sprints.set(hole.purpose.id, [...(sprints.get(hole.purpose.id) ?? []), hole]);
  return [...sprints]
    .filter(([, holes]) => holes.some(({ timedOut }) => timedOut))
    .filter(([, holes]) => holes.every((hole) => !hole.assisted && isFirstSight(hole)))
    .map(([id, holes]) => ({
      id,
      first: holes[0]!.deal,
      at: holes[0]!.at,
      points: sum(holes.map(({ cards = 0, cleared }) => cards + Number(cleared) * SPRINT_BONUS)),
      pauses: sum(holes.map(({ pauses }) => pauses)),
    }))
    .toSorted((a, b) => b.points - a.points);
}
