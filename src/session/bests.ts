// What the table shows from earlier holes: the personal best, the ghost and the recent runs.
import { computed, signal } from '@preact/signals-core';
import type { Trace } from '../play/attempt.ts';
import type { Hole } from '../play/hole.ts';
import { isOfGame, isTimed, modeOf, recordKey } from '../play/modes.ts';
import { evenPace, nextMilestone } from '../play/pace.ts';
import { rivalOf } from '../play/purpose.ts';
import { recordTime } from '../play/result.ts';
import { summarise, type Summary } from '../play/summary.ts';
import type { Parts } from './parts.ts';

export interface Ghost {
  readonly of: 'friend' | 'deal' | 'milestone' | 'best';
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
  const isRace = computed(() => modeOf(table.hole.value).scored === 'time');
  const rival = computed(() => (isRace.value ? rivalOf(table.hole.value.purpose) : undefined));
  const previousBest = computed(() => {
    if (!earlier.value) return undefined;
    return earlier.value.best ? recordTime(earlier.value.best) : null;
  });
  /** Read once, when speed play begins, and from then on only added to. */
  const log = signal<readonly Summary[]>([]);
  let isLogStale = true;

  async function findBests(): Promise<void> {
    const current = table.hole.value;
    if (!isRace.value) return;
    const fastestOf = (holes: readonly Hole[]) =>
      holes
        .filter((hole) => hole.id !== current.id && isOfGame(hole, current))
        .filter((hole) => recordTime(hole) !== null)
        .toSorted((a, b) => recordTime(a)! - recordTime(b)!)[0];
    const key = recordKey(current);
    const [best, bestOnDeal] = await Promise.all([
      store
        .find({ by: 'time', key })
        .then((holes) => fastestOf(holes.filter((hole) => recordKey(hole) === key))),
      store.find({ by: 'deal', key: current.deal }).then(fastestOf),
    ]);
    if (current.id === table.hole.value.id) loaded.value = { forId: current.id, best, bestOnDeal };
  }

  async function readLog(): Promise<void> {
    const current = table.hole.value;
    if (!isTimed(current)) isLogStale = true;
    if (!isTimed(current) || !isLogStale || table.isRunning.value) return;
    isLogStale = false;
    const before = new Set(log.value);
    const stored = await store.summaries();
    log.value = withLatest(
      stored,
      log.value.filter((summary) => !before.has(summary)),
    );
  }

  // An open hole's summary is the same from move to move.
  const stage = computed(
    () => `${table.hole.value.id} ${table.hole.value.status} ${table.hole.value.playedAt}`,
  );
  stage.subscribe(() => {
    if (isTimed(table.hole.peek()))
      log.value = withLatest(log.peek(), [summarise(table.hole.peek())]);
  });

  events.listen((event) => {
    if (event.kind !== 'shown') return;
    if (isTimed(event.left)) log.value = withLatest(log.value, [summarise(event.left)]);
    void Promise.all([findBests(), readLog()]);
  });

  return {
    log,
    /** The best time in this game, leaving out the hole on the table. Undefined while it loads. */
    previousBest,

    refresh(): void {
      isLogStale = true;
      void Promise.all([findBests(), readLog()]);
    },

    ghost: computed((): Ghost | undefined => {
      if (rival.value) return { of: 'friend', trace: rival.value };
      if (!earlier.value) return undefined;
      const { best, bestOnDeal } = earlier.value;
      if (bestOnDeal) return { of: 'deal', trace: bestOnDeal };
      const milestone = nextMilestone(previousBest.value!);
      return milestone
        ? { of: 'milestone', trace: evenPace(milestone) }
        : { of: 'best', trace: best! };
    }),
  };
}

function withLatest(log: readonly Summary[], latest: readonly Summary[]): Summary[] {
  return [...log.filter(({ id }) => !latest.some((summary) => summary.id === id)), ...latest];
}
