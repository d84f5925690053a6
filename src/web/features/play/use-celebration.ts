import { useLayoutEffect } from 'preact/hooks';
import { throwConfetti } from '../../platform/confetti.ts';
import { afterFrame } from '../../platform/frames.ts';
import { usePage } from '../../ui/page.ts';
import type { Feedback } from './feedback.ts';

/** The result is drawn first. Returns how to stop it. */
function confettiAfterFrame(motionScale: number): () => void {
  const stop = new AbortController();
  afterFrame(() => {
    if (!stop.signal.aborted) stop.signal.addEventListener('abort', throwConfetti(motionScale));
  });
  return () => stop.abort();
}

/** Confetti for a win, and more for a personal best, whose words are `cheer`. It goes with the result. */
export function useCelebration(feedback: Feedback, cheer: string | undefined): void {
  const { motionScale } = usePage();
  useLayoutEffect(
    () => (feedback.claim('win') ? confettiAfterFrame(motionScale.peek()) : undefined),
    [],
  );
  useLayoutEffect(() => {
    if (!cheer || !feedback.claim('best')) return undefined;
    feedback.playSound('best');
    feedback.announceMore(cheer);
    return confettiAfterFrame(motionScale.peek());
  }, [cheer]);
}
