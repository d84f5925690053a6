// The one table of keys, from which they are both bound and listed.
import { PLAYS } from '../../game/position.ts';

/** A key is written as `KeyboardEvent.key` gives it, in lower case, after any Ctrl and Shift. */
export const KEYS = {
  column: PLAYS,
  draw: ['d', ' '],
  go: ['enter'],
  undo: ['u', 'ctrl+z'],
  redo: ['ctrl+shift+z'],
  hint: ['h'],
  caddie: ['c'],
  next: ['n'],
  restart: ['r'],
  pause: ['p'],
  read: ['b'],
  keys: ['?'],
} as const;

/** The columns' other keys, by their places, which are the same whatever is printed on them. */
export const HOME_ROW = ['KeyA', 'KeyS', 'KeyD', 'KeyF', 'KeyJ', 'KeyK', 'KeyL'];

/** `printed` has what is known to be printed at each place. */
export function columnKeys(
  layout: 'numbers' | 'home',
  printed: Readonly<Record<string, string>> = {},
): readonly string[] {
  return layout === 'home' ? HOME_ROW.map((code) => printed[code] ?? code.slice(-1)) : PLAYS;
}

export type KeyAction = keyof typeof KEYS;

export const KEY_ACTIONS = Object.keys(KEYS).filter((name): name is KeyAction => name in KEYS);

export function actionOf(key: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => KEYS[action].some((bound) => bound === key));
}
