import { useState } from 'preact/hooks';
import t from '#messages/help';
import deal from '#messages/deal';
import names from '#messages/names';
import { type Rules, RULES } from '../../../game/rules.ts';
import { Choices } from '../../ui/choices.tsx';
import { CLEAR_RATES } from './clear-rates.ts';

const PLAYERS = ['solver', 'caddie', 'longest'] as const;

export function Winnability() {
  const [rules, setRules] = useState<Rules>('classic');
  const rates = CLEAR_RATES[rules];
  return (
    <div class="prose">
      <p class="headline">{t.winnable.headline({ count: rates.solver })}</p>
      <Choices
        label={t.winnable.rules()}
        value={rules}
        options={RULES}
        nameOf={(id) => names.rules[id]()}
        onChange={setRules}
      />
      <p class="muted">{deal.ladderEnds[rules]()}</p>
      <dl class="rates">
        {PLAYERS.map((player) => (
          <div key={player}>
            <dt>{t.winnable.player[player]()}</dt>
            <dd>
              <strong>{t.winnable.clears({ count: rates[player] })}</strong>
              <i style={{ '--share': `${rates[player]}%` }} />
            </dd>
          </div>
        ))}
      </dl>
      <h3>{t.winnable.luckTitle()}</h3>
      <p>{t.winnable.luck()}</p>
      <h3>{t.winnable.howTitle()}</h3>
      <p>{t.winnable.how()}</p>
      <h3>{t.winnable.fairTitle()}</h3>
      <p>{t.winnable.fair()}</p>
    </div>
  );
}
