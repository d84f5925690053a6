import { hasGrade } from '../caddie/difficulty.ts';
import { dealCards } from '../game/deal.ts';
import { addDays, dayOf, isDay, type Moment } from './calendar.ts';
import type { Hole, Plan, Setup } from './hole.ts';
import { isOfGame, usualGame } from './modes.ts';
import { dayOfPurpose, type Purpose } from './purpose.ts';
import { standingOf } from './result.ts';
import { WAY_DESCRIPTIONS } from './ways.ts';

/** Flying east this far, in minutes, can skip a whole date. */
const DATE_LINE_JUMP = 12 * 60;
/** The furthest that a friend's date can be ahead of the player's. */
const DAYS_AHEAD = 2;
/** An older date in a deal number is taken for a coincidence. */
const DAYS_BACK = 366;

export const DAY_GAMES = ['relaxed', 'classic', 'puzzle'] as const;
export type DayGame = (typeof DAY_GAMES)[number];

/** The relaxed deal is the first easy one whose number is the date and then four more digits. */
function relaxedHole(day: string): Plan {
  const { game } = WAY_DESCRIPTIONS.relaxed;
  let number = BigInt(day.replaceAll('-', '')) * 10_000n;
  while (!hasGrade(dealCards(number, game), 'easy')) number++;
  const purpose = { kind: 'daily', day, relaxed: true } as const;
  return { ...game, deal: String(number), chosen: 'easy', purpose };
}

export function dailyHole(day: string, isRelaxed = false): Plan {
  if (isRelaxed) return relaxedHole(day);
  return {
    ...usualGame('strokes'),
    deal: day.replaceAll('-', ''),
    purpose: { kind: 'daily', day },
  };
}

/** The day and the game that these cards are, however the player came by them. */
export function dayOfDeal(
  setup: Setup,
  today: string,
): { day: string; relaxed: boolean } | undefined {
  const day = setup.deal.replace(/^(\d{4})(\d\d)(\d\d)(?:\d{4})?$/, '$1-$2-$3');
  const isNear = day >= addDays(today, -DAYS_BACK) && day <= addDays(today, DAYS_AHEAD);
  if (!isDay(day) || !isNear) return undefined;
  const relaxed = setup.rules === 'wrap';
  const hole = dailyHole(day, relaxed);
  return hole.deal === setup.deal && isOfGame(setup, hole) ? { day, relaxed } : undefined;
}

export function dayGameOf(purpose: Purpose): DayGame | undefined {
  if (purpose.kind !== 'daily') return dayOfPurpose(purpose) ? 'puzzle' : undefined;
  return purpose.relaxed ? 'relaxed' : 'classic';
}

export function attemptsOn(holes: readonly Hole[], day: string, game: DayGame): Hole[] {
  return holes.filter(
    ({ purpose }) => dayOfPurpose(purpose) === day && dayGameOf(purpose) === game,
  );
}

/** The day's games that have a result. */
export function gamesDone(holes: readonly Hole[], day: string): DayGame[] {
  return DAY_GAMES.filter((game) => standingOf(attemptsOn(holes, day, game)));
}

/** The days with a game finished before they ended, each with the clock's offset at the time. */
export function keptDays(holes: readonly Hole[]): Map<string, number> {
  return new Map(
    holes.flatMap(({ purpose, firstFinish }) =>
      'day' in purpose && purpose.day && firstFinish && dayOf(firstFinish) <= purpose.day
        ? [[purpose.day, firstFinish.offset]]
        : [],
    ),
  );
}

export function dailyStreak(
  holes: readonly Hole[],
  now: Moment,
): { current: number; best: number } {
  const today = dayOf(now);
  let [run, current, best] = [0, 0, 0];
  let last: { day: string; offset: number } | undefined;
  // A day that is not after the last one means travel west, or a clock put back.
  const carriesOn = (day: string, offset: number) =>
    last !== undefined && day <= addDays(last.day, offset - last.offset >= DATE_LINE_JUMP ? 2 : 1);

  // A day played far ahead counts once it comes.
  const days = [...keptDays(holes)].filter(([day]) => day <= addDays(today, DAYS_AHEAD));
  for (const [day, offset] of days.toSorted(([a], [b]) => a.localeCompare(b))) {
    run = carriesOn(day, offset) ? run + 1 : 1;
    last = { day, offset };
    best = Math.max(best, run);
    if (carriesOn(today, now.offset)) current = Math.max(current, run);
  }
  return { current, best };
}
