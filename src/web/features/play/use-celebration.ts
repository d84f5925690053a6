import { useLayoutEffect } from 'preact/hooks';
import { throwConfetti } from '../../platform/confetti.ts';
import { usePage } from '../../ui/page.ts';
import type { Feedback } from './feedback.ts';

/** Confetti for a win, and more for a personal best, whose words are `cheer`. It goes with the result. */
export function useCelebration(feedback: Feedback, cheer: string | undefined): void {
  const { motionScale } = usePage();
  useLayoutEffect(
    () => (feedback.claim('win') ? throwConfetti(motionScale.peek()) : undefined),
    [],
  );
  useLayoutEffect(() => {
    if (!cheer || !feedback.claim('best')) return undefined;
    feedback.playSound('best');
    feedback.announceMore(cheer);
    return throwConfetti(motionScale.peek());
  }, [cheer]);
}
