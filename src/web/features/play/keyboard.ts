import t from '#messages/spoken';
import { DRAW, PLAYS } from '../../../game/position.ts';
import { actionOf, type KeyAction } from '../../ui/keys.ts';
import type { Page } from '../../ui/page.ts';
import { describeBoard } from '../../words/board.ts';

const ON_CONTROL = 'button, a, input, select, textarea, summary';

function keyOf({ key, code, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key.toLowerCase();
  if (ctrlKey || metaKey) return `ctrl+${shiftKey ? 'shift+' : ''}${name}`;
  // The place of a digit counts too, for layouts whose top row needs Shift.
  return actionOf(name) ? name : (/^Digit(\d)$/.exec(code)?.[1] ?? name);
}

export function listenForKeys({ session, navigation }: Page, announce: (text: string) => void) {
  /** A held key repeats only a plain undo or redo: never a move, an answer or a take-back. */
  let mayRepeat = false;

  const commands: Record<KeyAction, (key: string) => void> = {
    column: (key) => session.play(PLAYS[Number(key) - 1]!),
    draw: () => session.play(DRAW),
    undo: () => (mayRepeat = session.undo()),
    redo() {
      session.redo();
      mayRepeat = true;
    },
    hint: session.askHint,
    caddie: session.askCaddie,
    next: session.dealNext,
    restart: session.restart,
    pause: session.togglePause,
    read: () =>
      announce(session.covered.value ? t.hidden() : describeBoard(session.position.value)),
    keys: () => navigation.open('keys'),
  };

  function commandFor(key: string): ((key: string) => void) | undefined {
    if (key === 'escape') return session.dismiss;
    if (key === 'enter') return session.resume;
    const isShortcut = key.length === 1 && key !== ' ';
    const action = isShortcut && !session.settings.value.shortcuts ? undefined : actionOf(key);
    return action && commands[action];
  }

  addEventListener('keydown', (event) => {
    const key = keyOf(event);
    const isPress = key === ' ' || key === 'enter';
    if (isPress && event.target instanceof Element && event.target.closest(ON_CONTROL))
      return event.repeat ? event.preventDefault() : undefined;
    const command = !event.altKey && navigation.screens.value.length === 0 && commandFor(key);
    if (!command) return;
    event.preventDefault();
    if (event.repeat && !mayRepeat) return;
    mayRepeat = false;
    command(key);
  });

  // A click leaves no control focused, so Space still draws after it.
  addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || event.target.closest('dialog')) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}
