// Changing the hole on the table. Only the next deal and a restart give a hole up. Everything else
// parks it, as it is.
import { batch, computed } from '@preact/signals-core';
import type { DealChoice } from '../caddie/difficulty.ts';
import {
  abandoned,
  type Hole,
  newHole,
  type Plan,
  setupOf,
  takenBack,
  traceUpTo,
  wasPlayed,
  wouldConcede,
} from '../play/hole.ts';
import { mergeHoles } from '../play/merge.ts';
import { dealGameOf, type Game, gameOf, isTimed, modeOf } from '../play/modes.ts';
import { movesGiven, purposeOf, replayOf } from '../play/purpose.ts';
import { type Nine, ROUND_HOLES, roundHole, roundOf, waitingAt } from '../play/round.ts';
import { describeWay } from '../play/ways.ts';
import { newId, randomDeal } from './chance.ts';
import { createDealSupply } from './deal-supply.ts';
import type { Parts } from './parts.ts';
import type { Related } from './related.ts';

/** A search shorter than this is not worth a word. */
const NOTICEABLE = 400;

export type Dealing = ReturnType<typeof createDealing>;

export function createDealing(parts: Parts, related: Related) {
  const { table, notices, events, settings, store, clock, random } = parts;
  const { hole } = table;
  const supply = createDealSupply(parts);
  function choiceFor(game: Game): DealChoice | undefined {
    const { deals, easySpeed } = settings.peek();
    return easySpeed && isTimed(game) ? 'easy' : deals === 'any' ? undefined : deals;
  }

  /** How the deal after this one is picked. */
  const nextChoice = () => describeWay(hole.peek())?.chosen ?? choiceFor(hole.peek());
  const restock = () =>
    supply.stock(dealGameOf(hole.peek()), modeOf(hole.peek()).timeLimit ? undefined : nextChoice());
  const canTakeBack = computed(
    () => related.replaced.value !== undefined && hole.value.playedAt === undefined,
  );
  let errand: AbortController | undefined;

  /** Work that will change the table once it is done. Newer work calls it off, and so does play. */
  function startErrand(): AbortSignal {
    errand?.abort();
    errand = new AbortController();
    return errand.signal;
  }

  events.listen(({ kind }) => {
    if (['shown', 'uncovered', 'moved', 'undone'].includes(kind)) errand?.abort();
    if (kind === 'shown') restock();
  });
  settings.subscribe(restock);

  function offerTakeBack(): void {
    const left = related.replaced.value;
    if (!canTakeBack.value || left?.status !== 'abandoned') return;
    if ((!wasPlayed(left) && !left.concession) || !purposeOf(left).isWhole) return;
    const isRestart = left.deal === hole.value.deal;
    notices.notify({ kind: 'replaced', left, isRestart }, takeBack);
  }

  /** `known` are copies of the holes related to `next`. */
  function show(next: Hole, known: readonly Hole[] = []): void {
    table.stopClock();
    const left = hole.value;
    batch(() => {
      // Damage is found while looking for a hole, and must still be told once that is shown.
      if (notices.notice.value?.kind !== 'damaged') notices.dismiss();
      table.show(next.id === left.id ? mergeHoles(left, next) : next);
      related.remember(left, next, ...known);
    });
    events.emit({ kind: 'shown', hole: hole.value, left });
    offerTakeBack();
  }

  function begin(plan: Plan, known: readonly Hole[] = []): void {
    const dealt = newHole(newId(parts), plan, clock.now());
    store.save(dealt);
    show(dealt, known);
  }

  /** An abandoned hole is taken up again. A concession that it made stands. */
  function takeUp(left: Hole, known: readonly Hole[] = []): void {
    batch(() => {
      show(left, known);
      if (hole.value.status === 'abandoned') table.change(takenBack);
    });
  }

  function takeBack(): void {
    if (related.replaced.value) takeUp(related.replaced.value);
  }

  function giveUp(): void {
    if (hole.value.status !== 'open') return;
    related.remember(table.change((current) => abandoned(current, clock.now())));
  }

  /** After two new deals in a row, the hole worth having back is still the one that was played. */
  function beginInPlace(plan: Plan): void {
    const left = hole.value;
    const isWorthHaving = left.playedAt !== undefined || purposeOf(left).goesOnCard;
    begin({ ...plan, replaces: isWorthHaving ? left.id : (left.replaces ?? left.id) });
  }

  /** Hands `count` picked deals to `use`, at once if it can. */
  async function withPicked(
    game: Game,
    chosen: DealChoice,
    count: number,
    use: (deals: string[]) => void,
  ): Promise<void> {
    const ready = supply.takeReady(game, chosen, count);
    if (ready) return use(ready);
    const signal = startErrand();
    const stopWaiting = clock.after(
      NOTICEABLE,
      () => signal.aborted || notices.notify({ kind: 'searching', chosen }),
    );
    try {
      await supply.fill(game, chosen, count, { signal, urgent: true }).finally(stopWaiting);
      if (!signal.aborted) await withPicked(game, chosen, count, use);
    } catch {
      if (!signal.aborted) notices.notify({ kind: 'search-failed', chosen });
    }
  }

  async function withRandomDeal(
    game: Game,
    chosen: DealChoice | undefined,
    use: (plan: Plan) => void,
  ): Promise<void> {
    if (!chosen) return use({ ...gameOf(game), deal: randomDeal(random) });
    return withPicked(game, chosen, 1, ([deal]) => use({ ...gameOf(game), deal: deal!, chosen }));
  }

  const beginRound = (nine: Nine) => begin(roundHole({ ...nine, id: newId(parts) }, 0));

  /** Of random deals, picked as the next deal would be. */
  async function startRound(onTable: Game): Promise<void> {
    const game = dealGameOf(onTable);
    const chosen = nextChoice();
    if (!chosen) return beginRound({ ...gameOf(game), first: randomDeal(random) });
    return withPicked(game, chosen, ROUND_HOLES, ([first, ...rest]) =>
      beginRound({ ...gameOf(game), first: first!, rest, chosen }),
    );
  }

  /** Gives the hole up, unless it is of a kind that waits, for what `dealOther` puts on the table. */
  function leaveFor(dealOther: () => void): void {
    batch(() => {
      if (purposeOf(hole.value).movingOn === 'gives-up') giveUp();
      dealOther();
    });
  }

  const newDeal = (game: Game, chosen: DealChoice | undefined) =>
    withRandomDeal(game, chosen, (plan) => leaveFor(() => beginInPlace(plan)));

  function moveOn(): Promise<void> | void {
    const round = roundOf(hole.value);
    if (!round || related.scorecard.value?.next === undefined)
      return newDeal(round ?? hole.value, nextChoice());
    batch(() => {
      giveUp();
      const next = related.scorecard.value?.next;
      // The ninth hole, once conceded, stays on the table beside the finished card.
      if (next === undefined) return;
      const waiting = waitingAt(related.inRound.value, next);
      if (waiting) show(waiting);
      else beginInPlace(roundHole(round, next));
    });
  }

  function startAgain(): void {
    const { purpose, chosen } = hole.value;
    batch(() => {
      giveUp();
      beginInPlace({
        ...setupOf(hole.value),
        ...traceUpTo(hole.value, movesGiven(purpose)),
        purpose: replayOf(purpose),
        chosen,
      });
    });
  }

  return {
    choiceFor,
    leaveFor,
    canTakeBack,
    startErrand,
    show,
    begin,
    takeUp,
    takeBack,
    withRandomDeal,
    newDeal,
    beginRound,
    startRound,
    stock: supply.stock,

    /** A new deal, or in a round the next hole. */
    dealNext: (): Promise<void> | void => {
      const concedes = wouldConcede(hole.value) && purposeOf(hole.value).movingOn === 'gives-up';
      return concedes ? notices.askFirst('next', () => void moveOn()) : moveOn();
    },

    restart: (): void => {
      if (hole.value.playedAt === undefined && hole.value.status === 'open') return;
      if (wouldConcede(hole.value)) notices.askFirst('restart', startAgain);
      else startAgain();
    },
  };
}
