// Announcements, sound and confetti, in answer to the session's events.
import { cardsLeft, DRAW } from '../../../game/position.ts';
import type { SessionEvent } from '../../../session/events.ts';
import { throwConfetti } from '../../platform/confetti.ts';
import { afterFrame } from '../../platform/frames.ts';
import { createSound } from '../../platform/sound.ts';
import type { Page } from '../../ui/page.ts';
import { spokenFor } from '../../words/spoken.ts';

/** Opening the audio device can take several frames, so it is done once the deal has settled. */
const SETTLE = 600;

export function giveFeedback({ session, motionScale }: Page, announce: (text: string) => void) {
  const sound = createSound(session.settings);
  setTimeout(sound.prepare, SETTLE);
  let stopConfetti: (() => void) | undefined;

  function celebrate(): void {
    const won = session.start.value;
    afterFrame(() => {
      if (session.start.value === won) stopConfetti = throwConfetti(motionScale.value);
    });
  }

  function cueFor(event: SessionEvent): Parameters<typeof sound.play> | undefined {
    if (event.kind === 'refused') return ['refuse'];
    if (event.kind === 'undone') return ['draw'];
    if (event.kind !== 'moved') return undefined;
    if (event.hole.status === 'finished')
      return [cardsLeft(session.position.value) === 0 ? 'win' : 'end'];
    return [event.move === DRAW ? 'draw' : 'play', session.chain.value];
  }

  session.listen((event) => {
    const spoken = spokenFor(event, session.position.value, session.covered.value);
    const cue = cueFor(event);
    if (spoken) announce(spoken);
    if (cue) afterFrame(() => sound.play(...cue));
    if (cue?.[0] === 'win') celebrate();
    if (event.kind === 'shown') stopConfetti?.();
  });
}
