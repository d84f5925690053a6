import names from '#messages/names';
import type { Rules } from '../../../game/rules.ts';
import { isTimed } from '../../../play/modes.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
import { ruleSetName } from '../../words/names.ts';

const ENDS: Record<Rules, string> = {
  classic:
    'The ladder stops at both ends: only a queen goes on a king, and only a two on an ace. So queens and twos are precious.',
  wrap: 'The ladder wraps round: a queen or an ace goes on a king, and a two or a king on an ace.',
  'dead-king': 'Nothing goes on a king, so a king ends the chain. Only a two goes on an ace.',
};

export function HowToPlay() {
  const { session, navigation } = usePage();
  const { hole } = session;
  const { rules, opening } = hole.value;
  return (
    <div class="prose">
      <p>
        <strong>Clear the seven columns.</strong> Tap an exposed card that is one rank above or
        below the top of the waste. Suits never matter. Tap the stock to draw at any time. You go
        through it only once.
      </p>
      <h3>{ruleSetName(hole.value)}</h3>
      <p>
        Ranks form a ladder from ace to king, and a chain can climb and descend it freely: 5, 6, 7,
        6. {ENDS[rules]} {names.openingRule[opening]()}
      </p>
      <h3>The score</h3>
      <p>
        Lower is better. Each card left in the columns is one stroke. Clear them, and each card left
        in the stock takes one off, so a good win is negative.
        {isTimed(hole.value) &&
          ' In speed play it is the time to clear that counts. A hole with undo, a hint or the caddie sets no best.'}
      </p>
      <h3>Playing well</h3>
      <ul>
        <li>
          <strong>Look for the longest chain</strong> before you touch a card. It is a start, not a
          law: always taking it wins under 3% of classic deals, and the caddie wins about a quarter.
        </li>
        <li>
          <strong>Order matters.</strong> On a 6, playing 7, 6, 5 takes three cards, while the 5
          first may end the chain.
        </li>
        <li>
          <strong>Dig.</strong> Of two equal cards, take the one that uncovers a playable card or
          unblocks a tall column.
        </li>
        <li>
          <strong>Draws are precious,</strong> since each is a stroke and a fresh start that you
          never get back. Yet it can pay to draw while a card fits, to keep that card for one that
          needs it.
        </li>
      </ul>
      <h3>Hint or caddie?</h3>
      <p>
        The <strong>hint</strong> peeks at the stock’s order, so it knows for certain whether you
        can still win. The <strong>caddie</strong> sees only what you see, and gives the odds. Both
        count as assists.
      </p>
      <div class="buttons">
        <Button onClick={() => navigation.open('winnability')}>How winnable is Golf?</Button>
        <Button onClick={() => navigation.open('keys')}>Keys</Button>
      </div>
    </div>
  );
}
