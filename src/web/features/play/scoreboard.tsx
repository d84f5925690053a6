import { type ReadonlySignal, useComputed } from '@preact/signals';
import { Pause, Play } from 'lucide-preact';
import { cardsLeft, scoreOf } from '../../../game/position.ts';
import { isTimed } from '../../../play/modes.ts';
import { recordTime } from '../../../play/result.ts';
import { useSession } from '../../ui/page.ts';
import { formatTime } from '../../words/figures.ts';
import { useClock } from './use-clock.ts';

function Figure({ name, value }: { name: string; value: ReadonlySignal<string | number> }) {
  return (
    <div class={`figure figure-${name.toLowerCase()}`}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Scoreboard() {
  const { hole, position, chain, covered, settings, previousBest, togglePause } = useSession();
  const clock = useClock();
  const isSpeed = useComputed(() => isTimed(hole.value));
  const isOpen = useComputed(() => hole.value.status === 'open');
  const score = useComputed(() => scoreOf(position.value));
  const left = useComputed(() => cardsLeft(position.value));
  const stock = useComputed(() => position.value.stock.length);

  const time = useComputed(() => {
    if (isSpeed.value) return isOpen.value || left.value === 0 ? formatTime(clock.value) : '–';
    const seconds = Math.floor(clock.value / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });

  const best = useComputed(() => {
    const fastest = Math.min(previousBest.value ?? Infinity, recordTime(hole.value) ?? Infinity);
    return fastest === Infinity ? '–' : formatTime(fastest);
  });

  return (
    <div class="scoreboard">
      <dl>
        {isSpeed.value ? (
          <Figure name="Time" value={time} />
        ) : (
          <Figure name="Score" value={score} />
        )}
        {isSpeed.value && <Figure name="Left" value={left} />}
        <Figure name="Stock" value={stock} />
        {isSpeed.value ? (
          <Figure name="Best" value={best} />
        ) : (
          <Figure name="Chain" value={chain} />
        )}
        {!isSpeed.value && settings.value.showClock && <Figure name="Time" value={time} />}
      </dl>
      <button
        type="button"
        class="icon-button"
        aria-label="Pause"
        aria-pressed={covered.value}
        aria-disabled={!isOpen.value}
        onClick={togglePause}
      >
        {covered.value ? <Play size={20} /> : <Pause size={20} />}
      </button>
    </div>
  );
}
