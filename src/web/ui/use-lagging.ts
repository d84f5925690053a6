import { type ReadonlySignal, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { afterFrame } from '../platform/frames.ts';

/** Like `useComputed`, but a frame behind, so that the frame of a move has only the cards to draw. */
export function useLagging<T>(read: () => T): ReadonlySignal<T> {
  const current = useComputed(read);
  const shown = useSignal(current.peek());
  useSignalEffect(() => {
    if (current.value !== shown.peek()) afterFrame(() => (shown.value = current.peek()));
  });
  return shown;
}
