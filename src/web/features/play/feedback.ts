// Announcements and celebrations, in answer to the session's events.
import type { Signal } from '@preact/signals';
import { cardsLeft } from '../../../game/position.ts';
import { type Hole, isOutOfTime } from '../../../play/hole.ts';
import { throwConfetti } from '../../platform/confetti.ts';
import { afterFrame } from '../../platform/frames.ts';
import type { Sound } from '../../platform/sound.ts';
import type { Page } from '../../ui/page.ts';
import { spokenFor } from '../../words/spoken.ts';

export type Feedback = ReturnType<typeof createFeedback>;

export function createFeedback({ session, motionScale }: Page, announcement: Signal<string>) {
  let sound: Sound | undefined;
  /** What is being celebrated. A win that is only being shown again is not. */
  let party: { id: string; isBest: boolean; stops: (() => void)[] } | undefined;

  let lastStarted: string | undefined;

  // A screen reader says nothing when the text is unchanged.
  const announce = (text: string) =>
    afterFrame(() => (announcement.value = text === announcement.peek() ? `${text}\u00a0` : text));

  /** Follows what has just been said, without cutting it off. */
  const announceMore = (text: string) => afterFrame(() => (announcement.value += ` ${text}`));

  function celebrate({ id }: Hole): void {
    const begun = (party = { id, isBest: false, stops: [] });
    afterFrame(() => party === begun && party.stops.push(throwConfetti(motionScale.value)));
  }

  function celebrateBest(hole: Hole, text: string): void {
    const { id } = hole;
    // A sprint ends with no move of its own to cheer.
    if (isOutOfTime(hole) && lastStarted === id) party ??= { id, isBest: false, stops: [] };
    if (party?.id !== id || party.isBest) return;
    party.isBest = true;
    party.stops.push(throwConfetti(motionScale.value));
    sound?.play('best');
    announceMore(text);
  }

  session.listen((event) => {
    const spoken = spokenFor(event, session.position.value, session.covered.value);
    if (spoken) announce(spoken);
    if (event.kind === 'moved' && cardsLeft(session.position.value) === 0) celebrate(event.hole);
    if (event.kind === 'uncovered') lastStarted = session.hole.value.id;
    if (event.kind !== 'shown') return;
    for (const stop of party?.stops ?? []) stop();
    party = undefined;
  });

  return { announce, announceMore, celebrateBest, addSound: (loaded: Sound) => (sound = loaded) };
}
