// What screens may read of past play, and the few things that they may add to it.
import type { Assist } from '../play/attempt.ts';
import { type Hole, isStarred, withPeek } from '../play/hole.ts';
import { type Game, gameKey } from '../play/modes.ts';
import { dayOfPurpose } from '../play/purpose.ts';
import { recordTime } from '../play/result.ts';
import type { Parts } from './parts.ts';
import type { Related } from './related.ts';

export function createRecords({ table, store }: Parts, related: Related) {
  async function amend(id: string, update: (hole: Hole) => Hole): Promise<void> {
    const stored = await store.hole(id);
    if (id === table.hole.value.id) return void table.change(update);
    if (!stored) return;
    store.save(update(stored));
    related.remember(update(stored));
  }

  const stillOpenOn = async ({ deal }: Hole) =>
    (await store.find({ by: 'deal', key: deal })).filter(({ status }) => status === 'open');

  /** Notes that the player has been shown this hole's stock. */
  const peek = (hole: Hole, assist: Assist) => amend(hole.id, (copy) => withPeek(copy, assist));

  return {
    records: {
      hole: store.hole,
      openHoles: () => store.find({ by: 'open' }),
      recentHoles: () => store.find({ by: 'recent' }),
      dailyHoles: () => store.find({ by: 'daily' }),
      holesOfRound: (id: string) => store.find({ by: 'round', key: id }),
      /** The holes of this one's round, sprint or day. */
      onSameCard: async ({ purpose }: Hole): Promise<Hole[]> => {
        if ('id' in purpose) return store.find({ by: 'round', key: purpose.id });
        const day = dayOfPurpose(purpose);
        return day ? store.find({ by: 'daily', key: day }) : [];
      },
      isStarred: async ({ deal }: Hole) =>
        (await store.find({ by: 'deal', key: deal })).some(isStarred),
      bestTime: async (game: Game) =>
        Math.min(
          ...(await store.find({ by: 'time', key: gameKey(game) })).map((hole) =>
            recordTime(hole)!,
          ),
        ),
      rounds: store.rounds,
      summaries: store.summaries,
      noteVerdicts: store.noteVerdicts,
      countDamaged: store.countDamaged,
      everything: store.everything,
      /** The holes that seeing this one's board as text would assist. */
      stillOpenOn,
    },

    /** A deal is starred while any hole on it is. */
    setStar: async (hole: Hole, isWanted: boolean): Promise<void> => {
      const pressed = isWanted ? [hole] : await store.find({ by: 'deal', key: hole.deal });
      for (const { id } of pressed)
        await amend(id, (copy) =>
          isStarred(copy) === isWanted
            ? copy
            : { ...copy, starPresses: (copy.starPresses ?? 0) + 1 },
        );
    },

    watchReplay: (hole: Hole) => peek(hole, 'review'),

    revealBoard: async (hole: Hole): Promise<void> => {
      for (const told of [hole, ...(await stillOpenOn(hole))]) await peek(told, 'board');
    },

    /** Keeps what a review found, unless the hole has been played on. */
    noteReview: (hole: Hole, review: NonNullable<Hole['review']>) =>
      amend(hole.id, (copy) =>
        copy.log === hole.log && !copy.review?.mistakes ? { ...copy, review } : copy,
      ),
  };
}
