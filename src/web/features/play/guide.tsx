// What the panel shows when there is nothing to say: the rule in force, and how the hole stands.
import { useComputed } from '@preact/signals';
import names from '#messages/names';
import { isTimed } from '../../../play/modes.ts';
import { rivalOf } from '../../../play/purpose.ts';
import { resultOf } from '../../../play/result.ts';
import { roundOf } from '../../../play/round.ts';
import { usePage } from '../../ui/page.ts';
import { resultText, roundTotal } from '../../words/names.ts';
import { Ladder } from './ladder.tsx';
import { Race } from './race.tsx';

export function Guide() {
  const { session, navigation } = usePage();
  const { hole, position, settings, ghost, scorecard } = session;
  const isSpeed = useComputed(() => isTimed(hole.value));
  const isFreeStart = useComputed(() => position.value.waste.length === 0);
  const rules = useComputed(() => hole.value.rules);
  const rival = useComputed(() => rivalOf(hole.value.purpose));
  /** It follows the friend's attempt alone, so that a move does not replay that. */
  const rivalResult = useComputed(() => {
    const setup = hole.peek();
    return rival.value && resultText(setup, resultOf(setup, rival.value)).toLowerCase();
  });
  const isRacing = useComputed(() => settings.value.showGhost && ghost.value !== undefined);
  const roundSoFar = useComputed(() => {
    const [round, card] = [roundOf(hole.value), scorecard.value];
    if (!round || !card) return undefined;
    return card.holesDone === 0
      ? 'Scorecard'
      : `Scorecard: ${roundTotal(round, card)} after ${card.holesDone}`;
  });

  const watchRival = () => navigation.open({ name: 'friend', id: hole.value.id });

  return (
    <div class="guide">
      {isRacing.value ? (
        <Race />
      ) : (
        <p>
          <strong>
            {isFreeStart.value
              ? 'Play any exposed card, then one'
              : 'Play an exposed card one rank'}{' '}
            higher or lower
            {isFreeStart.value ? '.' : ' than the waste.'}
          </strong>{' '}
          Stuck? Draw from the stock. Clear the columns to win. {names.ladderEnds[rules.value]()}
        </p>
      )}
      {!isSpeed.value && !settings.value.showStockRanks && <Ladder />}
      <div class="buttons">
        {roundSoFar.value && (
          <button
            type="button"
            class="button quiet"
            onClick={() => navigation.open({ name: 'round', id: roundOf(hole.value)!.id })}
          >
            {roundSoFar}
          </button>
        )}
        {rivalResult.value && (
          <button type="button" class="button quiet" onClick={watchRival}>
            Your friend: {rivalResult}
          </button>
        )}
      </div>
    </div>
  );
}
