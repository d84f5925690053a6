// Going from one run to the next, and from one deal of a sprint to the next.
import { batch, computed } from '@preact/signals-core';
import { newHole } from '../play/hole.ts';
import { isTimed } from '../play/modes.ts';
import { type Sprint, sprintHole, sprintHoleId } from '../play/sprint.ts';
import { newId, randomDeal } from './chance.ts';
import type { Dealing } from './dealing.ts';
import type { Moves } from './moves.ts';
import type { Parts } from './parts.ts';
import type { Related } from './related.ts';

export type Racing = ReturnType<typeof createRacing>;

export function createRacing(parts: Parts, related: Related, dealing: Dealing, moves: Moves) {
  const { table, events, store, clock, random } = parts;
  const { hole } = table;

  function deal(purpose: Sprint, elapsed = 0): void {
    const dealt = newHole(sprintHoleId(purpose), sprintHole(purpose, elapsed), clock.now());
    store.save(dealt);
    dealing.show(dealt);
  }

  function startSprint({ first = randomDeal(random), drill, pace }: Partial<Sprint> = {}): void {
    const id = newId(parts);
    deal({ kind: 'sprint', id, first, turn: 0, ...(drill && { drill }), ...(pace && { pace }) });
  }

  /** A deal that ends in a sprint is followed at once, with the clock running. */
  function carryOn(isRunning = true): void {
    const { purpose, status, elapsed } = hole.value;
    if (purpose.kind !== 'sprint' || status !== 'finished') return;
    batch(() => {
      deal({ ...purpose, turn: purpose.turn + 1 }, elapsed);
      if (isRunning) moves.resume();
    });
  }

  function moveOn(): Promise<void> | void {
    const { purpose } = hole.value;
    if (purpose.kind !== 'sprint') return dealing.dealNext();
    return dealing.leaveFor(() => startSprint({ drill: purpose.drill }));
  }

  events.listen(({ kind }) => kind === 'finished' && carryOn());

  return {
    startSprint,
    moveOn,
    restart: (): void => {
      const { purpose } = hole.value;
      if (purpose.kind === 'sprint') dealing.leaveFor(() => startSprint(purpose));
      else dealing.restart();
    },
    carryOn,
    /** The holes of the sprint on the table. */
    holes: computed(() => [
      ...related.inRound.value.filter(({ id }) => id !== hole.value.id),
      hole.value,
    ]),

    /** From a result, straight to the next run's start. */
    nextRun: (): void => {
      const { id, status } = hole.value;
      if (status === 'open' || !isTimed(hole.value)) return;
      const start = () =>
        hole.value.id !== id && hole.value.playedAt === undefined && moves.resume();
      void moveOn()?.then(start);
      start();
    },
  };
}
