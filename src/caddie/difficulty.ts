// Easy, medium and hard say how often the ordinary player clears a deal.
import type { Position } from '../game/position.ts';
import { attemptsAt } from './model.ts';
import { PAR_ATTEMPTS } from './par.ts';

export const DEAL_CHOICES = ['winnable', 'easy', 'medium', 'hard'] as const;
export type DealChoice = (typeof DEAL_CHOICES)[number];

const CLEAR_RATES = {
  easy: { least: 0.6, most: 1 },
  medium: { least: 0.2, most: 0.33 },
  hard: { least: 0, most: 0.049 },
};

/** Whether `rate` would give a clear rate of this grade. It stops as soon as that cannot be. */
export function hasGrade(start: Position, grade: keyof typeof CLEAR_RATES): boolean {
  const { least, most } = CLEAR_RATES[grade];
  const attempt = attemptsAt(start);
  for (let made = 1, clears = 0; made <= PAR_ATTEMPTS; made++) {
    clears += Number(attempt() <= 0);
    const stillPossible = clears + PAR_ATTEMPTS - made;
    if (clears > most * PAR_ATTEMPTS || stillPossible < least * PAR_ATTEMPTS) return false;
  }
  return true;
}
