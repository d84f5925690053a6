import { useComputed } from '@preact/signals';
import { countRanks, RANKS } from '../../../game/cards.ts';
import { wasteRank } from '../../../game/position.ts';
import { EMPTY_WASTE, rankFits } from '../../../game/rules.ts';
import { counted, rankLabel } from '../../../game/words.ts';
import { useSession } from '../../ui/page.ts';
import { rankName } from '../../words/names.ts';

/** The ranks in order, with the waste's and those that fit on it picked out. */
export function Ladder({ withCounts = false }: { withCounts?: boolean }) {
  const { covered, position } = useSession();
  // Bound straight to the classes, so that a move renders nothing here.
  const rungs = RANKS.map((_, rank) =>
    useComputed(() => {
      const top = wasteRank(position.value);
      if (covered.value || top === EMPTY_WASTE) return '';
      return rank === top ? 'top' : rankFits(rank, top, position.value.rules) ? 'fits' : '';
    }),
  );

  const counts = withCounts && !covered.value ? countRanks(position.value.stock) : undefined;
  const left = counts?.flatMap((count, rank) =>
    count > 0 ? counted(count, rankName(rank), rankName(rank, 2)) : [],
  );
  return (
    <div
      class="ladder"
      role="img"
      aria-label={
        left ? `Left in the stock: ${left.join(', ') || 'nothing'}` : 'The ranks, from ace to king'
      }
    >
      {RANKS.map((name, rank) => (
        <span key={name} class={rungs[rank]}>
          <b>{rankLabel(rank)}</b>
          {counts && <small>{counts[rank] || '·'}</small>}
        </span>
      ))}
      {counts && <em>left in the stock</em>}
    </div>
  );
}
