import { longestChain } from '../game/line.ts';
import {
  type Hole,
  isOutOfTime,
  isStarred,
  type Mistake,
  type Setup,
  setupOf,
  wasPlayed,
} from './hole.ts';
import { isTimed, startsHidden } from './modes.ts';
import { cardTimes } from './pace.ts';
import type { Purpose } from './purpose.ts';
import { type Result, resultOf } from './result.ts';

/** What lists and statistics need of a hole. It is derived, so a store may cache it and drop it. */
export interface Summary
  extends Setup, Result, Pick<Hole, 'id' | 'purpose' | 'status' | 'pauses' | 'chosen' | 'solved'> {
  /** The time that it is listed under: when it was finished, or else when it was played. */
  readonly at: number;
  /** Streaks follow this order. */
  readonly finishedAt?: number;
  /** When its cards were first shown. A speed hole that was never started hid them. */
  readonly seenAt?: number;
  readonly played: boolean;
  readonly assisted: boolean;
  readonly starred?: true;
  /** Whether a move was taken back. */
  readonly undone?: true;
  readonly mistakes?: readonly Mistake[];
  readonly chain: number;
  /** Against the clock: the cards played, and whether a time limit ended it. */
  readonly cards?: number;
  readonly timedOut?: true;
  readonly luck?: number;
  readonly skill?: number;
  /** Unknown until the solver has been asked. */
  readonly winnable?: boolean;
}

export function listedAt({ status, finishedAt, playedAt, startedAt }: Hole): number {
  return (status === 'finished' ? finishedAt : playedAt) ?? startedAt;
}

/** A name needs no rival's moves, and they would be most of a summary's size. */
function withoutMoves(purpose: Purpose): Purpose {
  return 'rival' in purpose
    ? { ...purpose, rival: { moves: '', times: [], assists: [] } }
    : purpose;
}

/** An open hole has no result yet, so its summary does not change from move to move. */
export function summarise(hole: Hole): Summary {
  const { id, status, pauses, chosen, finishedAt } = hole;
  const trace = status === 'open' ? { moves: '', times: [] } : hole;
  const result = resultOf(hole, trace);
  const seenAt = startsHidden(hole) ? hole.playedAt : hole.startedAt;
  return {
    id,
    ...setupOf(hole),
    purpose: withoutMoves(hole.purpose),
    status,
    ...result,
    at: listedAt(hole),
    ...(finishedAt !== undefined && { finishedAt }),
    ...(seenAt !== undefined && { seenAt }),
    played: wasPlayed(hole),
    assisted: hole.assists.length > 0,
    pauses,
    chain: longestChain(trace.moves),
    ...(isTimed(hole) && { cards: cardTimes(trace).length }),
    ...(isOutOfTime(hole) && { timedOut: true }),
    ...hole.review,
    ...(isStarred(hole) && { starred: true }),
    ...(status !== 'open' && hole.undos > 0 && { undone: true }),
    ...(hole.solved && { solved: true }),
    ...(chosen && { chosen }),
    ...((result.cleared || chosen) && { winnable: true }),
  };
}
