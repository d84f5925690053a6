// What the table shows from earlier holes: the personal best and the ghost.
import { computed, signal } from '@preact/signals-core';
import type { Trace } from '../play/attempt.ts';
import type { Hole } from '../play/hole.ts';
import { gameKey, isOfGame, isTimed } from '../play/modes.ts';
import { rivalOf } from '../play/purpose.ts';
import { recordTime } from '../play/result.ts';
import type { Parts } from './parts.ts';

export interface Ghost {
  readonly of: 'friend' | 'deal' | 'best';
  readonly trace: Trace;
}

interface Earlier {
  readonly forId: string;
  readonly best: Hole | undefined;
  readonly bestOnDeal: Hole | undefined;
}

export function createBests({ table, store, events }: Parts) {
  const loaded = signal<Earlier | null>(null);
  const earlier = computed(() =>
    loaded.value?.forId === table.hole.value.id ? loaded.value : null,
  );
  const rival = computed(() =>
    isTimed(table.hole.value) ? rivalOf(table.hole.value.purpose) : undefined,
  );

  async function refresh(): Promise<void> {
    const current = table.hole.value;
    if (!isTimed(current)) return;
    const fastestOf = (holes: readonly Hole[]) =>
      holes
        .filter((hole) => hole.id !== current.id && isOfGame(hole, current))
        .filter((hole) => recordTime(hole) !== null)
        .toSorted((a, b) => recordTime(a)! - recordTime(b)!)[0];
    const [best, bestOnDeal] = await Promise.all([
      store.find({ by: 'time', key: gameKey(current) }).then(fastestOf),
      store.find({ by: 'deal', key: current.deal }).then(fastestOf),
    ]);
    if (current.id === table.hole.value.id) loaded.value = { forId: current.id, best, bestOnDeal };
  }

  events.listen(({ kind }) => kind === 'shown' && void refresh());

  return {
    refresh,

    /** The best time in this game, leaving out the hole on the table. Undefined while it loads. */
    previousBest: computed(() => {
      if (!earlier.value) return undefined;
      return earlier.value.best ? recordTime(earlier.value.best) : null;
    }),

    ghost: computed((): Ghost | undefined => {
      if (rival.value) return { of: 'friend', trace: rival.value };
      const { best, bestOnDeal } = earlier.value ?? {};
      if (bestOnDeal) return { of: 'deal', trace: bestOnDeal };
      return best && { of: 'best', trace: best };
    }),
  };
}
