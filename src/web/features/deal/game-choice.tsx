import { useState } from 'preact/hooks';
import names from '#messages/names';
import { parseDealNumber } from '../../../game/deal.ts';
import type { RuleSet } from '../../../game/rules.ts';
import { capitalised } from '../../../game/words.ts';
import { DEAL_CHOICES } from '../../../play/hole.ts';
import { gameOf } from '../../../play/modes.ts';
import { Choices, MODE_CHOICES } from '../../ui/choices.tsx';
import { useSession } from '../../ui/page.ts';
import { RuleSetChoices } from '../../ui/rule-set-choices.tsx';
import { useDraft } from '../../ui/use-draft.ts';
import { useOutcome } from '../../ui/use-outcome.tsx';
import { useToTable } from '../../ui/use-to-table.ts';

const DEALS = (['any', ...DEAL_CHOICES] as const).map(
  (choice) => [choice, capitalised(choice)] as const,
);

export function GameChoice() {
  const session = useSession();
  const { hole, settings, changeSettings } = session;
  const toTable = useToTable();
  const [game, setGame] = useState(gameOf(hole.value));
  const [number, setNumber] = useDraft('deal-number');
  const { run, message } = useOutcome();
  const chooseRules = (ruleSet: RuleSet) => setGame({ ...game, ...ruleSet });

  async function deal(): Promise<void> {
    const typed = number.trim() === '' ? undefined : String(parseDealNumber(number));
    changeSettings({ [game.mode]: { rules: game.rules, opening: game.opening } });
    setNumber('');
    await toTable(() =>
      typed ? session.openLink({ kind: 'deal', ...game, deal: typed }) : session.dealRandom(game),
    );
  }

  const submit = (event: Event) => {
    event.preventDefault();
    void run(deal);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <Choices
        label="Mode"
        value={game.mode}
        options={MODE_CHOICES}
        onChange={(mode) => setGame({ mode, ...settings.value[mode] })}
      />
      <RuleSetChoices value={game} onChange={chooseRules} />
      <p class="muted">
        {names.ladderEnds[game.rules]()} {names.openingRule[game.opening]()}
      </p>
      <h3>Random deals</h3>
      <Choices
        label="Random deals"
        value={settings.value.deals}
        options={DEALS}
        onChange={(deals) => changeSettings({ deals })}
      />
      <p class="muted">
        {settings.value.deals === 'any'
          ? 'Unfiltered, like real cards. Some cannot be won.'
          : 'Always winnable, and marked in your records. Difficulty is the caddie’s chance at the opening.'}
      </p>
      <div class="field-row">
        <label class="field">
          Deal number
          <input
            inputMode="numeric"
            autocomplete="off"
            placeholder="Random"
            value={number}
            onInput={(event) => setNumber(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Deal
        </button>
      </div>
      {message}
    </form>
  );
}
