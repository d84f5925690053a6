// Endings to clear with the stock face up, and the player's rating at them.
import { type Habit, HABITS } from '../caddie/habits.ts';
import { oneOf } from '../game/errors.ts';
import { checkRules } from '../game/rules.ts';
import { PUZZLES } from './data/puzzles.ts';
import type { Setup } from './hole.ts';
import { levelOf, PUZZLE_COUNT } from './puzzle-numbers.ts';
import { isOver } from './statistics.ts';
import type { Summary } from './summary.ts';

export interface Puzzle extends Setup {
  readonly level: number;
  readonly theme: Habit;
  /** One line that clears it. Any other is as good. */
  readonly moves: string;
}

export function puzzleOf(number: number): Puzzle {
  const [deal, rules, theme, moves] = PUZZLES[number - 1]!.split(' ');
  return {
    deal: deal!,
    mode: 'strokes',
    rules: checkRules(rules),
    opening: 'dealt',
    level: levelOf(number),
    theme: oneOf(theme, HABITS, 'theme', 'bad-option'),
    moves: moves!,
  };
}

/** Elo ratings: the player's at first, the most that one puzzle moves it, and a level's step. */
const RATING = { first: 1000, swing: 50, perLevel: 250, scale: 400 };
/** The next puzzle is rated this far below the player, so that most are solved. */
const KINDNESS = 100;

const ratingOfLevel = (level: number) => RATING.first + (level - 2) * RATING.perLevel;

/** For each puzzle tried, whether its first attempt cleared it with no help and no undo. */
export function firstTries(log: readonly Summary[]): Map<number, boolean> {
  const tries = new Map<number, boolean>();
  for (const hole of log) {
    const { purpose, cleared, assisted, undone } = hole;
    if (purpose.kind === 'puzzle' && isOver(hole) && !tries.has(purpose.number))
      tries.set(purpose.number, cleared && !assisted && !undone);
  }
  return tries;
}

export function puzzleRating(tries: ReadonlyMap<number, boolean>): number {
  let rating = RATING.first;
  for (const [number, isSolved] of tries) {
    const expected = 1 / (1 + 10 ** ((ratingOfLevel(levelOf(number)) - rating) / RATING.scale));
    rating += RATING.swing * (Number(isSolved) - expected);
  }
  return Math.round(rating);
}

/** The first untried puzzle of the level nearest the player's rating. `passed` is never offered. */
export function nextPuzzle(log: readonly Summary[], theme?: Habit, passed?: number): number {
  const tries = firstTries(log);
  const wanted = puzzleRating(tries) - KINDNESS - 50 * Number(tries.size === 0);
  const gap = (number: number) => Math.abs(ratingOfLevel(levelOf(number)) - wanted);
  // Starting after the one on the table lets a player skip on through a level.
  const order = Array.from(
    { length: PUZZLE_COUNT - 1 + Number(!passed) },
    (_, index) => 1 + (((passed ?? 0) + index) % PUZZLE_COUNT),
  );
  return order
    .filter((number) => !theme || puzzleOf(number).theme === theme)
    .toSorted((a, b) => Number(tries.has(a)) - Number(tries.has(b)) || gap(a) - gap(b))[0]!;
}
