import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import { isTimed } from '../../../play/modes.ts';
import { useSession } from '../../ui/page.ts';

/** The hole's clock, as often as its display changes. */
export function useClock(): ReadonlySignal<number> {
  const { hole, isRunning, elapsed } = useSession();
  const clock = useSignal(elapsed());
  useSignalEffect(() => {
    const { status, times } = hole.value;
    const tick = isTimed(hole.value) ? 100 : 1000;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = () => {
      const time = status === 'finished' ? (times.at(-1) ?? 0) : elapsed();
      clock.value = time;
      if (isRunning.value) timer = setTimeout(update, tick - (time % tick));
    };
    update();
    return () => clearTimeout(timer);
  });
  return clock;
}
