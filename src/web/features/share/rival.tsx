import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { rivalOf } from '../../../play/purpose.ts';
import { resultOf } from '../../../play/result.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
import { assistNames, holeName, resultText, ruleSetName } from '../../words/names.ts';

export function Rival({ hole }: { hole: Hole }) {
  const { navigation } = usePage();
  const attempt = rivalOf(hole.purpose);
  const watch = () => navigation.open({ name: 'friend-replay', id: hole.id });
  if (!attempt) return null;
  return (
    <>
      <p class="headline">{resultText(hole, resultOf(hole, attempt))}</p>
      <p>
        {holeName(hole)}. {ruleSetName(hole)}.{' '}
        {attempt.assists.length > 0 && `Assisted: ${assistNames(attempt.assists)}. `}
        The moves replay by the rules. The time is your friend’s word.
      </p>
      <div class="buttons">
        <Button kind="primary" onClick={navigation.closeAll}>
          {isTimed(hole) ? 'Race it' : 'Play it'}
        </Button>
        <Button onClick={watch}>Watch their replay</Button>
      </div>
      {hole.status === 'open' && (
        <p class="muted">The replay shows the stock, so watching it first counts as an assist.</p>
      )}
    </>
  );
}
