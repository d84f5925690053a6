import { Rewind } from 'lucide-preact';
import advice from '#messages/advice';
import type { Counsel } from '../../../caddie/advise.ts';
import { GOALS } from '../../../caddie/odds.ts';
import { percent } from '../../../game/words.ts';
import type { Help } from '../../../session/messages.ts';
import type { Hint } from '../../../solver/hint.ts';
import { Button } from '../../ui/buttons.tsx';
import { Choices } from '../../ui/choices.tsx';
import { useSession } from '../../ui/page.ts';
import { counselHeadline, hintMove, hintVerdict, reasonText } from '../../words/advice.ts';
import { goalName, moveLabel } from '../../words/names.ts';
import { Note } from './note.tsx';

function HintBody({ hint }: { hint: Hint }) {
  const { position, goBackBefore } = useSession();
  const { lostAt } = hint;
  return (
    <>
      <h2 class="eyebrow">{advice.hintTitle()}</h2>
      <p>
        <strong>{hintVerdict(hint)}</strong> {hintMove(hint, position.value)}
      </p>
      {lostAt !== null && (
        <Button icon={Rewind} onClick={() => goBackBefore(lostAt)}>
          {advice.goBack()}
        </Button>
      )}
    </>
  );
}

function CaddieBody({ counsel }: { counsel: Counsel }) {
  const { hole, position, goal, switchGoal } = useSession();
  const { options, exact, canWin } = counsel;
  return (
    <>
      <h2 class="eyebrow">{advice.caddieTitle()}</h2>
      <p>
        <strong>{counselHeadline(counsel, position.value)}</strong> {reasonText(counsel)}{' '}
        {canWin && hole.value.chosen && advice.pickedOdds()}
      </p>
      <div class="caddie-detail">
        <ul class="odds" aria-label={advice.oddsLabel()}>
          {options.map(({ move, chance, expectedScore }) => (
            <li key={move}>
              <strong>{moveLabel(position.value, move)}</strong>{' '}
              {goal.value === 'win' && canWin
                ? `${exact ? '' : '~'}${percent(chance)}`
                : advice.meanScore({ score: expectedScore.toFixed(1) })}
            </li>
          ))}
        </ul>
        <Choices
          label={advice.goalLabel()}
          value={goal.value}
          options={GOALS}
          nameOf={goalName}
          onChange={switchGoal}
        />
      </div>
    </>
  );
}

export function HelpNote({ help }: { help: Help }) {
  return (
    <Note onDismiss={useSession().dismiss}>
      {help.kind === 'waiting' && <p class="muted">{advice.waiting[help.adviser]()}</p>}
      {help.kind === 'hint' && <HintBody hint={help.hint} />}
      {help.kind === 'caddie' && <CaddieBody counsel={help.counsel} />}
    </Note>
  );
}
