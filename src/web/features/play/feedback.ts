// Announcements, in answer to the session's events, and which results are still to be cheered.
import type { Signal } from '@preact/signals';
import { cardsLeft } from '../../../game/position.ts';
import { afterFrame } from '../../platform/frames.ts';
import type { Sound } from '../../platform/sound.ts';
import type { Page } from '../../ui/page.ts';
import { spokenFor } from '../../words/spoken.ts';

type Occasion = 'win' | 'best';

export type Feedback = ReturnType<typeof createFeedback>;

export function createFeedback({ session }: Page, announcement: Signal<string>) {
  let sound: Sound | undefined;
  /** Of the hole on the table. A result that is only being shown again has none. */
  const occasions = new Set<Occasion>();

  // A screen reader says nothing when the text is unchanged.
  const announce = (text: string) =>
    afterFrame(() => (announcement.value = text === announcement.peek() ? `${text}\u00a0` : text));

  session.listen((event) => {
    const spoken = spokenFor(event, session.position.value, session.covered.value);
    if (spoken) announce(spoken);
    if (event.kind === 'shown') occasions.clear();
    if (event.kind === 'moved' && cardsLeft(session.position.value) === 0)
      occasions.add('win').add('best');
    // A sprint ends with no move of its own to cheer.
    if (event.kind === 'uncovered') occasions.add('best');
  });

  return {
    announce,
    /** Follows what has just been said, without cutting it off. */
    announceMore: (text: string) => afterFrame(() => (announcement.value += ` ${text}`)),
    /** True once for each occasion. */
    claim: (occasion: Occasion) => occasions.delete(occasion),
    addSound: (loaded: Sound) => (sound = loaded),
    playSound: (...cue: Parameters<Sound['play']>) => sound?.play(...cue),
  };
}
