// Opening links, games, rounds, days and past holes. Each resumes what was begun before it begins
// anything new, and parks the hole on the table.
import type { DealChoice } from '../caddie/difficulty.ts';
import { GolfError } from '../game/errors.ts';
import type { Problem } from '../game/problems.ts';
import type { Attempt } from '../play/attempt.ts';
import { dayOf } from '../play/calendar.ts';
import { attemptsOn, dailyHole, type DayGame, dayGameOf, dayOfDeal } from '../play/daily.ts';
import { type Link, parseLink } from '../play/formats/link.ts';
import { type Hole, setupOf, traceUpTo } from '../play/hole.ts';
import { type Game, isOfGame } from '../play/modes.ts';
import { FREE_PLAY, isReplay, movesGiven, purposeOf, replayOf, rivalOf } from '../play/purpose.ts';
import { dailyPuzzle } from '../play/puzzle-numbers.ts';
import { countsForRecords, standingOf } from '../play/result.ts';
import {
  courseNine,
  type Nine,
  type Round,
  roundHole,
  roundOf,
  scorecardOf,
  waitingAt,
} from '../play/round.ts';
import { type Way, WAY_DESCRIPTIONS, wayOf } from '../play/ways.ts';
import type { Dealing } from './dealing.ts';
import type { Learning } from './learning.ts';
import type { Parts } from './parts.ts';
import type { Racing } from './racing.ts';
import type { Related } from './related.ts';

/** A link to a round that is over leads to its card. */
export interface Opened {
  readonly finishedRound?: string;
}

const isOpen = ({ status }: Hole) => status === 'open';

/** Whether opening `link` could have led to this hole. */
export function isHoleOf(link: Link, hole: Hole): boolean {
  const { purpose } = hole;
  if (link.kind === 'daily') return attemptsOn([hole], link.day, dayGameOf(link)!).length > 0;
  if (link.kind === 'sprint')
    return (
      hole.purpose.kind === 'sprint' &&
      hole.purpose.first === link.first &&
      hole.purpose.pace?.join() === link.pace?.join()
    );
  if (link.kind === 'puzzle')
    return hole.purpose.kind === 'puzzle' && hole.purpose.number === link.number;
  const round = roundOf(hole);
  if (link.kind === 'round')
    return (
      round?.first === link.first &&
      isOfGame(round, link) &&
      round.rest?.join() === link.rest?.join()
    );
  if (!isOfGame(hole, link)) return false;
  if (link.kind === 'game') return hole.purpose.kind !== 'exercise';
  if (hole.deal !== link.deal || round || !purposeOf(hole).isWhole) return false;
  return link.kind === 'deal' || rivalOf(purpose)?.times.join() === link.attempt.times.join();
}

function readAddress(query: string): { link: Link | null; problem?: Problem } {
  try {
    return { link: parseLink(query) };
  } catch (error) {
    if (!(error instanceof GolfError)) throw error;
    return { link: null, problem: error.problem ?? { kind: 'cutShort' } };
  }
}

export function createOpening(
  parts: Parts,
  related: Related,
  dealing: Dealing,
  learning: Learning,
  racing: Racing,
) {
  const { table, notices, store, clock } = parts;

  async function resume(hole: Hole, signal: AbortSignal): Promise<void> {
    const known = await related.load(hole);
    const latest = (await store.hole(hole.id)) ?? hole;
    if (!signal.aborted) dealing.show(latest, known);
  }

  /** The last hole left open that `isWanted`, or else a new deal. */
  async function openGame(
    game: Game,
    chosen: DealChoice | undefined,
    isWanted: (hole: Hole) => boolean,
  ): Promise<void> {
    const signal = dealing.startErrand();
    const parked = (await store.find({ by: 'open' })).find(
      (hole) => isWanted(hole) && (hole.playedAt !== undefined || hole.chosen === chosen),
    );
    if (parked) await resume(parked, signal);
    else if (!signal.aborted) await dealRandom(game, chosen);
  }

  const dealRandom = (game: Game, chosen = dealing.choiceFor(game)) =>
    dealing.withRandomDeal(game, chosen, dealing.begin);

  /** With `isFresh`, it goes on with no hole that has been begun. */
  function playWay(way: Way, isFresh = false): Promise<void> {
    const { game, chosen = dealing.choiceFor(game) } = WAY_DESCRIPTIONS[way];
    const isWanted = (hole: Hole) =>
      wayOf(hole) === way &&
      hole.purpose.kind === 'free' &&
      countsForRecords(hole) &&
      !(isFresh && hole.playedAt !== undefined);
    return openGame(game, chosen, isWanted);
  }

  async function openDay(
    day: string,
    game: DayGame,
    signal: AbortSignal,
    rival?: Attempt,
  ): Promise<void> {
    if (game === 'puzzle') return learning.playPuzzle(dailyPuzzle(day), day);
    const attempts = attemptsOn(await store.find({ by: 'daily', key: day }), day, game);
    const isDecided = standingOf(attempts) !== undefined;
    const isWanted = ({ purpose }: Hole) =>
      isDecided
        ? !rival || rivalOf(purpose)?.times.join() === rival.times.join()
        : !isReplay(purpose);
    const parked = attempts.filter(isOpen).find(isWanted);
    const dealt = dailyHole(day, game === 'relaxed');
    const purpose = { ...dealt.purpose!, ...(rival && { rival }) };
    if (!parked) {
      const plan = { ...dealt, purpose: isDecided ? replayOf(purpose) : purpose };
      return signal.aborted ? undefined : dealing.begin(plan);
    }
    await resume(parked, signal);
    const { id, purpose: current } = table.hole.value;
    if (id === parked.id && rival && !rivalOf(current))
      table.change((hole) => ({ ...hole, purpose }));
  }

  async function goOnWith(round: Round, signal: AbortSignal): Promise<Opened> {
    const holes = await store.find({ by: 'round', key: round.id });
    const { next, entries } = scorecardOf(holes);
    const waiting = next === undefined ? entries.at(-1)!.hole : waitingAt(holes, next);
    if (waiting) await resume(waiting, signal);
    else if (!signal.aborted) dealing.begin(roundHole(round, next!), holes);
    return next === undefined ? { finishedRound: round.id } : {};
  }

  /** The latest round of these nine holes, or else a new one. */
  async function openRound(
    nine: Nine,
    signal: AbortSignal,
    replaysFinished = false,
  ): Promise<Opened | void> {
    const [latest] = (await store.find({ by: 'deal', key: nine.first }))
      .filter((hole) => isHoleOf({ ...nine, kind: 'round' }, hole))
      .map((hole) => roundOf(hole)!)
      .toSorted((a, b) => b.startedAt - a.startedAt);
    const holes = latest && (await store.find({ by: 'round', key: latest.id }));
    const isOver = holes && scorecardOf(holes).next === undefined;
    if (latest && !(isOver && replaysFinished)) return goOnWith(latest, signal);
    return signal.aborted ? undefined : dealing.beginRound(nine);
  }

  async function follow(link: Link, signal: AbortSignal): Promise<Opened | void> {
    if (link.kind === 'game')
      return openGame(link, dealing.choiceFor(link), (hole) => isHoleOf(link, hole));
    if (link.kind === 'sprint') {
      const begun = (await store.find({ by: 'open' })).find((hole) => isHoleOf(link, hole));
      if (begun) return resume(begun, signal);
      return signal.aborted ? undefined : racing.startSprint(link);
    }
    if (link.kind === 'puzzle') return learning.playPuzzle(link.number);
    if (link.kind === 'round') return openRound(link, signal);
    if (link.kind === 'daily') return openDay(link.day, dayGameOf(link)!, signal);
    const rival = link.kind === 'hole' ? link.attempt : undefined;
    const daily = dayOfDeal(link, dayOf(clock.now()));
    if (daily) return openDay(daily.day, daily.relaxed ? 'relaxed' : 'classic', signal, rival);

    const known = (await store.find({ by: 'deal', key: link.deal })).filter((hole) =>
      isHoleOf(link, hole),
    );
    if (signal.aborted) return undefined;
    const parked = known.find(isOpen);
    if (parked) return resume(parked, signal);
    return dealing.begin({
      ...setupOf(link),
      chosen: link.chosen,
      purpose: rival ? { kind: 'race', rival } : FREE_PLAY,
    });
  }

  const openLink = async (link: Link): Promise<Opened> =>
    (await follow(link, dealing.startErrand())) ?? {};

  /** Puts the first hole on the table: the link's, the last one shown, or a new deal. */
  async function arrive(query = '', isReload = false): Promise<Opened & { link: Link | null }> {
    const spare = table.hole.value;
    const { link, problem } = readAddress(query);
    const last = await store.lastShown();
    if (!last) store.setNewcomer(true);
    const keepsLast = last && (!link || (isHoleOf(link, last) && (isReload || isOpen(last))));
    let opened: Opened = {};
    if (keepsLast) await resume(last, dealing.startErrand());
    else if (link) opened = await openLink(link);
    else await dealRandom(spare);
    // Picking a deal by difficulty can fail, and the table must not be left empty.
    if (table.hole.value === spare) dealing.begin(setupOf(spare));
    // A page can die between one deal of a sprint and the next.
    racing.carryOn(false);
    if (problem) notices.notify({ kind: 'bad-link', problem });
    return { ...opened, link };
  }

  return {
    arrive,
    openLink,
    startRound: dealing.startRound,
    replayRound: dealing.beginRound,
    /** Goes on with the course's latest round, or begins one if that is over. */
    playCourse: (course: number) => openRound(courseNine(course), dealing.startErrand(), true),
    /** Has deals of this game ready, in case it is chosen. */
    expectGame: (game: Game) => dealing.stock(game, dealing.choiceFor(game)),
    continueRound: (round: Round) => goOnWith(round, dealing.startErrand()),
    playWay,
    playDay: (day = dayOf(clock.now()), game: DayGame = 'classic') =>
      openDay(day, game, dealing.startErrand()),

    /** A random deal. A change of game parks the hole, as it is not the player giving up on it. */
    dealRandom: (game: Game): void => {
      const current = table.hole.value;
      if (isOfGame(current, game) && !roundOf(current))
        void dealing.newDeal(game, dealing.choiceFor(game));
      else void dealRandom(game);
    },

    /** Goes on with a hole that was parked or abandoned. */
    resumeHole: async (id: string): Promise<void> => {
      const signal = dealing.startErrand();
      const hole = await store.hole(id);
      const known = hole && (await related.load(hole));
      if (hole && !signal.aborted) dealing.takeUp(hole, known);
    },

    /** A past hole's cards, from the start. A round's hole is played again outside its round. */
    playAgain: async (hole: Hole): Promise<void> => {
      const { purpose, chosen } = hole;
      if (purpose.kind === 'sprint') return racing.startSprint(purpose);
      if (purpose.kind === 'daily')
        return openDay(purpose.day, dayGameOf(purpose)!, dealing.startErrand());
      const again = 'index' in purpose ? FREE_PLAY : purpose;
      dealing.begin({
        ...setupOf(hole),
        ...traceUpTo(hole, movesGiven(again)),
        purpose: again,
        chosen,
      });
    },
  };
}
