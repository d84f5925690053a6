// The holes that the table may need at once: the rest of its round or sprint, and the one that it replaced.
import { computed, signal } from '@preact/signals-core';
import type { Hole } from '../play/hole.ts';
import { mergeCopies, mergeHoles } from '../play/merge.ts';
import { groupOf } from '../play/purpose.ts';
import { scorecardOf } from '../play/round.ts';
import type { Parts } from './parts.ts';

export type Related = ReturnType<typeof createRelated>;

export function createRelated({ table, store, events }: Parts) {
  const holes = signal<readonly Hole[]>([]);
  const roundId = computed(() => groupOf(table.hole.value));
  const isInRound = computed(() => 'index' in table.hole.value.purpose);
  const replacedId = computed(() => table.hole.value.replaces);
  const replaced = computed(() => holes.value.find(({ id }) => id === replacedId.value));
  const inRound = computed(() =>
    holes.value.filter((hole) => roundId.value && groupOf(hole) === roundId.value),
  );

  /** Takes in these copies, and forgets whatever has no bearing on the hole now on the table. */
  function remember(...copies: readonly Hole[]): void {
    const all = mergeCopies([...holes.value, ...copies], mergeHoles);
    const left = all.find(({ id }) => id === replacedId.value);
    const rounds = [roundId.value, left && groupOf(left)].filter((id) => id !== undefined);
    holes.value = all.filter((hole) => hole === left || rounds.some((id) => id === groupOf(hole)));
  }

  async function withItsRound(hole: Hole | undefined): Promise<Hole[]> {
    const round = hole && groupOf(hole);
    return [hole ?? [], round ? await store.find({ by: 'round', key: round }) : []].flat();
  }

  events.listen((event) => {
    if (event.kind === 'moved' && event.hole.status === 'finished') remember(event.hole);
  });

  return {
    replaced,
    inRound,
    scorecard: computed(() => (isInRound.value ? scorecardOf(inRound.value) : undefined)),
    remember,

    load: async (hole: Hole): Promise<Hole[]> => {
      const left = hole.replaces === undefined ? undefined : await store.hole(hole.replaces);
      return (await Promise.all([hole, left].map(withItsRound))).flat();
    },
  };
}
