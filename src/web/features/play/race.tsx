import { type ReadonlySignal, useComputed } from '@preact/signals';
import names from '#messages/names';
import { TABLEAU_SIZE } from '../../../game/position.ts';
import { signed } from '../../../game/words.ts';
import { cardsPlayedBy, cardTimes, gapTo, SPLIT_CARDS, splitsOf } from '../../../play/pace.ts';
import { useSession } from '../../ui/page.ts';
import { formatTime } from '../../words/figures.ts';
import { useClock } from './use-clock.ts';

function Lane({ name, cards }: { name: string; cards: ReadonlySignal<number> }) {
  return (
    <div class="lane" role="img" aria-label={`${name}: ${cards.value} cards played`}>
      <span>{name}</span>
      <div>
        <i style={{ transform: `scaleX(${cards.value / TABLEAU_SIZE})` }} />
      </div>
    </div>
  );
}

export function Race() {
  const { hole, ghost } = useSession();
  const clock = useClock();
  const mine = useComputed(() => cardTimes(hole.value).length);
  const theirs = useComputed(() =>
    ghost.value && clock.value > 0 ? cardsPlayedBy(ghost.value.trace, clock.value) : 0,
  );

  const gap = useComputed(() => {
    const behind = ghost.value ? gapTo(ghost.value.trace, hole.value, clock.value) : 0;
    if (behind === null) return 'You have gone further';
    if (Math.abs(behind) < 50) return 'Level';
    return `${(Math.abs(behind) / 1000).toFixed(1)} s ${behind > 0 ? 'behind' : 'ahead'}`;
  });

  /** Each split shows the ghost's time until the player gets there, and then the difference. */
  const splits = useComputed(() => {
    const ours = splitsOf(hole.value);
    return (ghost.value ? splitsOf(ghost.value.trace) : [])
      .map((their, index) => {
        const our = ours[index];
        if (their === undefined) return our === undefined ? '–' : formatTime(our);
        return our === undefined ? formatTime(their) : signed((our - their) / 1000, 1);
      })
      .join(' ');
  });

  return (
    <div class="race">
      <p>
        <span>{ghost.value && names.ghost[ghost.value.of]()}</span>{' '}
        <strong class="gap">{gap}</strong>
      </p>
      <Lane name="You" cards={mine} />
      <Lane name="Ghost" cards={theirs} />
      <ol class="splits" aria-label={`Splits, every ${SPLIT_CARDS} cards`}>
        {splits.value.split(' ').map((split, index) => (
          <li key={index}>{split}</li>
        ))}
      </ol>
    </div>
  );
}
