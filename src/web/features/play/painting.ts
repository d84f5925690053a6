import { computed } from '@preact/signals';
import t from '#messages/play';
import type { Session } from '../../../session/session.ts';
import { paintAhead } from '../../table/paint-ahead.ts';
import type { Table } from '../../table/table.ts';

/** Long enough for the deal to finish undisturbed. */
const AFTER_THE_DEAL = 600;

/** For each hole, as the cards may have changed size since the last. A result shrinks them. */
export function keepPaintedAhead({ hole }: Session, table: Table): void {
  let stop: AbortController | undefined;
  computed(() => hole.value.status === 'open' && hole.value.id).subscribe((openHole) => {
    stop?.abort();
    const { signal } = (stop = new AbortController());
    // What is not painted now is painted when it is first shown.
    const paint = () => paintAhead(table, t.chain(), signal).catch(() => undefined);
    if (openHole) setTimeout(() => void (signal.aborted || paint()), AFTER_THE_DEAL);
  });
}
