import type { Counsel } from '../../../caddie/advise.ts';
import { percent } from '../../../game/words.ts';
import type { Help } from '../../../session/messages.ts';
import type { Hint } from '../../../solver/hint.ts';
import { Choices, GOAL_CHOICES } from '../../ui/choices.tsx';
import { useSession } from '../../ui/page.ts';
import { hintMove, hintVerdict, reasonText } from '../../words/advice.ts';
import { moveLabel } from '../../words/names.ts';
import { Note } from './note.tsx';

function HintBody({ hint }: { hint: Hint }) {
  const { position, goBackBefore } = useSession();
  const { lostAt } = hint;
  return (
    <>
      <h2 class="eyebrow">Hint · looks at the stock</h2>
      <p>
        <strong>{hintVerdict(hint)}</strong> {hintMove(hint, position.value)}
      </p>
      {lostAt !== null && (
        <button type="button" class="button" onClick={() => goBackBefore(lostAt)}>
          Go back to before move {lostAt}
        </button>
      )}
    </>
  );
}

function CaddieBody({ counsel }: { counsel: Counsel }) {
  const { position, goal, switchGoal } = useSession();
  const { options, exact } = counsel;
  return (
    <>
      <h2 class="eyebrow">Caddie · never peeks · {exact ? 'exact' : 'estimate'}</h2>
      <ul class="odds" aria-label="Chance of clearing and expected score, best move first">
        {options.map(({ move, chance, expectedScore }) => (
          <li key={move}>
            <strong>
              {moveLabel(position.value, move)} {exact ? '' : '~'}
              {percent(chance)}
            </strong>{' '}
            <small>score {expectedScore.toFixed(1)}</small>
          </li>
        ))}
      </ul>
      <p>{reasonText(counsel)}</p>
      <Choices
        label="The caddie's goal"
        value={goal.value}
        options={GOAL_CHOICES}
        onChange={switchGoal}
      />
    </>
  );
}

export function HelpNote({ help }: { help: Help }) {
  return (
    <Note onDismiss={useSession().dismiss}>
      {help.kind === 'waiting' && (
        <p class="muted">
          {help.adviser === 'hint' ? 'Solving…' : 'The caddie is working out the odds…'}
        </p>
      )}
      {help.kind === 'hint' && <HintBody hint={help.hint} />}
      {help.kind === 'caddie' && <CaddieBody counsel={help.counsel} />}
    </Note>
  );
}
