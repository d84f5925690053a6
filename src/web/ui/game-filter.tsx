import { useMemo } from 'preact/hooks';
import t from '#messages/ui';
import { gameKey } from '../../play/modes.ts';
import type { Summary } from '../../play/summary.ts';
import { kindName } from '../words/names.ts';

/** Picked deals are a kind of their own, so that they can be kept apart. */
export const kindOf = (hole: Summary): string => `${gameKey(hole)}${hole.chosen ? ' picked' : ''}`;

interface Props {
  readonly holes: readonly Summary[];
  /** A kind of game, or '' for all. */
  readonly value: string;
  readonly onChange: (kind: string) => void;
}

/** Offers each kind of game that has been played. */
export function GameFilter({ holes, value, onChange }: Props) {
  const kinds = useMemo(() => [...new Map(holes.map((hole) => [kindOf(hole), hole]))], [holes]);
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
