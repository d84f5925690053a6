import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { afterFrame } from '../platform/frames.ts';

/** Like `useComputed`, but a frame behind, so that the frame of a move has only the cards to draw. */
export function useLagging<T>(read: () => T): ReadonlySignal<T> {
  const current = useComputed(read);
  const shown = useSignal(current.peek());
  // `useSignalEffect` waits a frame of its own, and a move would then cost three.
  useLayoutEffect(
    () =>
      current.subscribe((value) => {
        if (value !== shown.peek()) afterFrame(() => (shown.value = current.peek()));
      }),
    [],
  );
  return shown;
}
