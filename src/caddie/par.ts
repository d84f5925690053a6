import type { Position } from '../game/position.ts';
import { attemptsAt } from './model.ts';

export const PAR_ATTEMPTS = 101;

export interface Rating {
  /** The median score of an ordinary player on these very cards. */
  readonly par: number;
  /** The share of that player's attempts that clear them. */
  readonly clearRate: number;
}

export function rate(start: Position): Rating {
  const attempt = attemptsAt(start);
  const scores = Array.from({ length: PAR_ATTEMPTS }, () => attempt()).toSorted((a, b) => a - b);
  return {
    par: scores[(PAR_ATTEMPTS - 1) / 2]!,
    clearRate: scores.filter((score) => score <= 0).length / PAR_ATTEMPTS,
  };
}
