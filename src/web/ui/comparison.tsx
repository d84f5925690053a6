import t from '#messages/coach';
import type { Comparison } from '../../caddie/odds.ts';
import type { Difference } from '../../caddie/why.ts';
import type { Card } from '../../game/cards.ts';
import type { FaceUp } from '../../game/position.ts';
import { chainText, differenceText, oddsText } from '../words/coach.ts';

interface Props {
  readonly table: FaceUp;
  readonly comparison: Comparison;
  readonly difference: Difference | undefined;
  /** Whether the tempting chain is the one that the player began. */
  readonly isOwn?: boolean;
  readonly nameOf?: (card: Card) => string;
}

/** Two chains with their odds, keyed to their numbers on the board, and what sets them apart. */
export function Compared({ table, comparison, difference, isOwn = false, nameOf }: Props) {
  return (
    <div class="compared">
      {(['better', 'tempting'] as const).map((which) => (
        <p key={which} class={which}>
          <b>{which === 'better' ? t.better() : t.other({ isOwn })}</b>{' '}
          <span>
            <strong>{chainText(comparison[which], table, nameOf)}</strong>{' '}
            {oddsText(comparison[which], comparison)}
          </span>
        </p>
      ))}
      <p class="why">{difference && differenceText(difference, nameOf)}</p>
    </div>
  );
}
