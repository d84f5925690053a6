import { addDays, dayOf, isDay, type Moment } from './calendar.ts';
import type { Hole, Plan, Setup } from './hole.ts';
import { isOfGame, usualGame } from './modes.ts';

/** Flying east this far, in minutes, can skip a whole date. */
const DATE_LINE_JUMP = 12 * 60;
/** The furthest that a friend's date can be ahead of the player's. */
const DAYS_AHEAD = 2;
/** An older date in a deal number is taken for a coincidence. */
const DAYS_BACK = 366;

export function dailyHole(day: string): Plan {
  return {
    ...usualGame('strokes'),
    deal: day.replaceAll('-', ''),
    purpose: { kind: 'daily', day },
  };
}

/** The day whose game this is, however the player came by its cards. */
export function dayOfDeal(setup: Setup, today: string): string | undefined {
  const day = setup.deal.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const isNear = day >= addDays(today, -DAYS_BACK) && day <= addDays(today, DAYS_AHEAD);
  return isDay(day) && isNear && isOfGame(setup, dailyHole(day)) ? day : undefined;
}

export function attemptsByDay(holes: readonly Hole[]): Map<string, Hole[]> {
  const byDay = new Map<string, Hole[]>();
  for (const hole of holes) {
    const { purpose } = hole;
    if (purpose.kind === 'daily') byDay.set(purpose.day, [...(byDay.get(purpose.day) ?? []), hole]);
  }
  return byDay;
}

/** The days whose deal was finished before they ended, each with the clock's offset at the time. */
export function keptDays(holes: readonly Hole[]): Map<string, number> {
  return new Map(
    holes.flatMap(({ purpose, firstFinish }) =>
      purpose.kind === 'daily' && firstFinish && dayOf(firstFinish) <= purpose.day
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
