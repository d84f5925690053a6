import names from '#messages/names';
import { OPENINGS, RULES, type RuleSet } from '../../game/rules.ts';
import { Choices } from './choices.tsx';

export function RuleSetChoices({
  value,
  onChange,
}: {
  value: RuleSet;
  onChange: (value: RuleSet) => void;
}) {
  const { rules, opening } = value;
  return (
    <>
      <Choices
        label="Rules"
        value={rules}
        options={RULES.map((id) => [id, names.rules[id]()] as const)}
        onChange={(next) => onChange({ rules: next, opening })}
      />
      <Choices
        label="Opening"
        value={opening}
        options={OPENINGS.map((id) => [id, names.opening[id]()] as const)}
        onChange={(next) => onChange({ rules, opening: next })}
      />
    </>
  );
}
