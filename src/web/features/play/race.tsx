import type { ReadonlySignal } from '@preact/signals';
import names from '#messages/names';
import t from '#messages/play';
import { TABLEAU_SIZE } from '../../../game/position.ts';
import { signed } from '../../../game/words.ts';
import { cardsPlayedBy, cardTimes, gapTo, SPLIT_CARDS, splitsOf } from '../../../play/pace.ts';
import { useSession } from '../../ui/page.ts';
import { useLagging } from '../../ui/use-lagging.ts';
import { formatDuration } from '../../words/figures.ts';
import { useClock } from './use-clock.ts';

function Lane({ name, cards }: { name: string; cards: ReadonlySignal<number> }) {
  return (
    <div class="lane" role="img" aria-label={t.race.lane({ name, count: cards.value })}>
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
  const mine = useLagging(() => cardTimes(hole.value).length);
  const theirs = useLagging(() =>
    ghost.value && clock.value > 0 ? cardsPlayedBy(ghost.value.trace, clock.value) : 0,
  );

  const gap = useLagging(() => {
    const behind = ghost.value ? gapTo(ghost.value.trace, hole.value, clock.value) : 0;
    if (behind === null) return t.race.further();
    if (Math.abs(behind) < 50) return t.race.level();
    return t.race.gap({ leads: behind < 0, gap: formatDuration(Math.abs(behind) + 50) });
  });

  const splits = useLagging(() => {
    const ghostly = ghost.value ? splitsOf(ghost.value.trace) : [];
    return splitsOf(hole.value)
      .map((our, index) => {
        const their = ghostly[index];
        return our === undefined || their === undefined ? '·' : signed((our - their) / 1000, 1);
      })
      .join(' ');
  });

  return (
    <div class="race">
      <p>
        <span>{ghost.value && names.ghost[ghost.value.of]()}</span>{' '}
        <strong class="gap">{gap}</strong>
      </p>
      <Lane name={t.race.you()} cards={mine} />
      <Lane name={t.race.ghost()} cards={theirs} />
      <ol class="splits" aria-label={t.race.splits({ cards: SPLIT_CARDS })}>
        {splits.value.split(' ').map((split, index) => (
          <li key={index}>{split}</li>
        ))}
      </ol>
    </div>
  );
}
