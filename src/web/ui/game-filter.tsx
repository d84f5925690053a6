import { useMemo } from 'preact/hooks';
import t from '#messages/ui';
import { recordKey } from '../../play/modes.ts';
import type { Summary } from '../../play/summary.ts';
import { kindName } from '../words/names.ts';

interface Props {
  readonly holes: readonly Summary[];
  /** A kind of game, or '' for all. */
  readonly value: string;
  readonly onChange: (kind: string) => void;
}

/** Offers each kind of game that has been played. */
export function GameFilter({ holes, value, onChange }: Props) {
  const kinds = useMemo(() => [...new Map(holes.map((hole) => [recordKey(hole), hole]))], [holes]);
  return (
    <select
      aria-label={t.game()}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">{t.allGames()}</option>
      {kinds.map(([kind, hole]) => (
        <option key={kind} value={kind}>
          {kindName(hole)}
        </option>
      ))}
    </select>
  );
}
