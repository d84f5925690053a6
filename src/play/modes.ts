// A mode is a description. Code asks the description, and never which mode it is.
import { oneOf } from '../game/errors.ts';
import type { RuleSet } from '../game/rules.ts';

export const MODES = ['strokes', 'speed'] as const;
export type Mode = (typeof MODES)[number];

export interface Game extends RuleSet {
  readonly mode: Mode;
}

export interface ModeDescription {
  /** The cards left, or the time taken to clear. */
  readonly scored: 'cards' | 'time';
  /**
   * With `start`, the cards are hidden whenever the clock is stopped, and each stop is a pause.
   * With `first-move`, looking is free.
   */
  readonly clockRunsFrom: 'first-move' | 'start';
  /** An assist is always named in the result. Where it also costs a record, the first one asks. */
  readonly assistCosts: 'a-mark' | 'the-record';
  /** Which undos are assists. A draw taken back has always shown the stock. */
  readonly undoAssists: 'draws' | 'all';
  readonly ruleSet: RuleSet;
}

const DESCRIPTIONS: Readonly<Record<Mode, ModeDescription>> = {
  strokes: {
    scored: 'cards',
    clockRunsFrom: 'first-move',
    assistCosts: 'a-mark',
    undoAssists: 'draws',
    ruleSet: { rules: 'classic', opening: 'dealt' },
  },
  speed: {
    scored: 'time',
    clockRunsFrom: 'start',
    assistCosts: 'the-record',
    undoAssists: 'all',
    ruleSet: { rules: 'wrap', opening: 'free' },
  },
};

export function modeOf({ mode }: Pick<Game, 'mode'>): ModeDescription {
  return DESCRIPTIONS[mode];
}

export const isTimed = (game: Pick<Game, 'mode'>): boolean => modeOf(game).scored === 'time';
export const startsHidden = (game: Pick<Game, 'mode'>): boolean =>
  modeOf(game).clockRunsFrom === 'start';

export function usualGame(mode: Mode): Game {
  return { mode, ...modeOf({ mode }).ruleSet };
}

export function checkMode(mode: unknown): Mode {
  return oneOf(mode, MODES, 'mode', 'bad-link');
}

export function gameOf({ mode, rules, opening }: Game): Game {
  return { mode, rules, opening };
}

export function gameKey({ mode, rules, opening }: Game): string {
  return `${mode} ${rules} ${opening}`;
}

export function isOfGame(hole: Game, game: Game): boolean {
  return hole.mode === game.mode && hole.rules === game.rules && hole.opening === game.opening;
}
