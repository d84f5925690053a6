// One attempt at one deal. A hole stores what happened; scores and records are derived from it.
// Every function here only adds to what happened, which is what lets two copies be merged.
import { DEAL_CHOICES } from '../caddie/difficulty.ts';
import type { Habit } from '../caddie/habits.ts';
import { isBoardCode, parseBoardCode } from '../game/board/code.ts';
import { dealCards, parseDealNumber } from '../game/deal.ts';
import { applyLine, parseLine } from '../game/line.ts';
import { applyMove, DRAW, type Move, outcomeOf, type Position } from '../game/position.ts';
import type { RuleSet } from '../game/rules.ts';
import { allAssists, type Assist, type Attempt, attemptOf, type Trace } from './attempt.ts';
import type { Moment } from './calendar.ts';
import { type Game, gameOf, modeOf } from './modes.ts';
import { FREE_PLAY, isReplay, movesGiven, type Purpose, purposeOf } from './purpose.ts';

/** How a deal was picked. The first release graded deals by the caddie's chance. */
export const PICKS = [...DEAL_CHOICES, 'caddie-easy', 'caddie-medium', 'caddie-hard'] as const;
export type Picked = (typeof PICKS)[number];

export const STATUSES = ['open', 'finished', 'abandoned'] as const;
/** In a log, takes back the move before. */
export const UNDO = 'u';

/** The cards and the rules. `deal` is a deal number, or a board's code. */
export interface Setup extends Game {
  readonly deal: string;
}

/** What a new hole is made from. Practice also has the moves that lead up to it. */
export interface Plan extends Setup, Partial<Trace> {
  readonly purpose?: Purpose;
  /** How the deal was picked, if it was not dealt as the cards fell. */
  readonly chosen?: Picked;
  /** The hole that was left for this one, which can be taken back. */
  readonly replaces?: string;
  /** Where its clock starts. */
  readonly elapsed?: number;
}

/** How the hole stood at a moment that counts for good. */
export interface Ending extends Attempt, Moment {}

/** A move that was graded as an error. */
export interface Mistake {
  /** How many moves came before it. */
  readonly from: number;
  readonly strokes: number;
  /** Whether it is beyond the error of an estimate. */
  readonly isSure: boolean;
  readonly habit?: Habit;
}

/** One way that a hole was played. It has several only if two copies were played on apart. */
export interface Branch extends Trace {
  /** Every move and undo, in order. A later copy's log starts with an earlier one's. */
  readonly log: string;
  readonly status: (typeof STATUSES)[number];
  /** Moves taken back, next to redo first. */
  readonly undone: string;
  readonly undos: number;
  /** How often it was taken up again after being abandoned. */
  readonly takeBacks: number;
  /** When it was finished or abandoned. An open hole has none. */
  readonly finishedAt?: number;
  /** It stands in a round and for the daily deal, even after an undo. */
  readonly firstFinish?: Ending;
  readonly review?: {
    readonly luck: number;
    readonly skill: number;
    readonly mistakes?: readonly Mistake[];
  };
}

export interface Hole extends Omit<Plan, keyof Trace>, Attempt, Branch {
  readonly id: string;
  readonly purpose: Purpose;
  /** Looks at the stock once the hole was over. They become assists if it is played on. */
  readonly peeks: readonly Assist[];
  /** The hole is paused while there are more pauses than resumes. */
  readonly pauses: number;
  readonly resumes: number;
  /** Its deal is starred while this is odd. A count, unlike a flag, can be merged. */
  readonly starPresses?: number;
  /** Against the clock, the time of each try at a card that did not fit. */
  readonly misplays?: readonly number[];
  /** An exercise was answered rightly, first time and unaided. */
  readonly solved?: true;
  /** Milliseconds on the clock. */
  readonly elapsed: number;
  /** When it was dealt. */
  readonly startedAt: number;
  /** When its clock first ran. */
  readonly playedAt?: number;
  readonly updatedAt: number;
  /** Where it was given up, if it goes on a card. That stands even if it is played on. */
  readonly concession?: Ending & { readonly elapsed: number };
  /** The branches that are kept and not counted. */
  readonly forks?: readonly Branch[];
}

export function startOf({ deal, rules, opening }: RuleSet & { deal: string }): Position {
  return isBoardCode(deal)
    ? parseBoardCode(deal, rules)
    : dealCards(parseDealNumber(deal), { rules, opening });
}

export function positionOf(hole: Setup & Pick<Trace, 'moves'>): Position {
  return applyLine(startOf(hole), hole.moves);
}

export function setupOf(setup: Setup): Setup {
  return { deal: setup.deal, ...gameOf(setup) };
}

export function traceUpTo({ moves, times }: Trace, length: number): Trace {
  return { moves: moves.slice(0, length), times: times.slice(0, length) };
}

function settled(hole: Hole, position: Position, now: Moment): Hole {
  if (outcomeOf(position) === 'playing') return hole;
  // A clock put back must not let a finish come before the concession that it followed.
  const at = Math.max(now.at, hole.concession?.at ?? 0);
  const firstFinish = hole.firstFinish ?? { ...attemptOf(hole), ...now, at };
  return { ...hole, status: 'finished', finishedAt: at, firstFinish };
}

export function newHole(id: string, plan: Plan, now: Moment): Hole {
  const { moves = '', times = [], purpose = FREE_PLAY, chosen, replaces } = plan;
  const hole: Hole = {
    id,
    ...setupOf(plan),
    purpose,
    ...(chosen && { chosen }),
    ...(replaces && { replaces }),
    status: 'open',
    log: moves,
    moves,
    times,
    undone: '',
    undos: 0,
    takeBacks: 0,
    assists: [],
    peeks: [],
    pauses: 0,
    resumes: 0,
    elapsed: plan.elapsed ?? times.at(-1) ?? 0,
    startedAt: now.at,
    ...(moves !== '' && { playedAt: now.at }),
    updatedAt: now.at,
  };
  return settled(hole, positionOf(hole), now);
}

/** The hole after a legal move from `position`, made at the time now on its clock. */
export function withMove(hole: Hole, position: Position, move: Move, now: Moment): Hole {
  const played = {
    ...hole,
    log: hole.log + move,
    moves: hole.moves + move,
    times: [...hole.times, hole.elapsed],
    undone: hole.undone.startsWith(move) ? hole.undone.slice(1) : '',
    playedAt: hole.playedAt ?? now.at,
  };
  return settled(played, applyMove(position, move), now);
}

export function withAssist(hole: Hole, assist: Assist): Hole {
  return { ...hole, assists: allAssists(hole.assists, [assist]) };
}

/** Help with an open hole is an assist. With one that is over, it is only if play goes on. */
export function withPeek(hole: Hole, assist: Assist): Hole {
  return hole.status === 'open'
    ? withAssist(hole, assist)
    : { ...hole, peeks: allAssists(hole.peeks, [assist]) };
}

function reopened(over: Hole): Hole {
  const { finishedAt: _, review: __, ...hole } = over;
  return { ...hole, status: 'open', assists: allAssists(hole.assists, hole.peeks) };
}

/** A lost hole can be reopened. A cleared one is final, so a stray key cannot erase a win. */
export function canUndo(hole: Hole): boolean {
  if (hole.moves.length <= movesGiven(hole.purpose) || hole.status === 'abandoned') return false;
  return hole.status === 'open' || outcomeOf(positionOf(hole)) !== 'cleared';
}

/** Takes moves back until `length` are left. */
export function rewound(hole: Hole, length: number): Hole {
  if (!canUndo(hole) || length >= hole.moves.length) return hole;
  const taken = hole.moves.slice(length);
  const earlier: Hole = {
    ...reopened(hole),
    log: hole.log + UNDO.repeat(taken.length),
    ...traceUpTo(hole, length),
    undone: taken + hole.undone,
    undos: hole.undos + taken.length,
  };
  const isHelp = taken.includes(DRAW) || modeOf(hole).undoAssists === 'all';
  return isHelp ? withAssist(earlier, 'undo') : earlier;
}

export function nextRedo(hole: Hole): Move | undefined {
  return parseLine(hole.undone)[0];
}

/** A hole abandoned before its first move was only looked at. */
export function wasPlayed(hole: Branch): boolean {
  return hole.log !== '';
}

export function isStarred({ starPresses = 0 }: Hole): boolean {
  return starPresses % 2 === 1;
}

export function isOutOfTime(hole: Hole): boolean {
  return hole.elapsed >= (modeOf(hole).timeLimit ?? Infinity);
}

export function isPaused(hole: Hole): boolean {
  return hole.pauses > hole.resumes;
}

export function wouldConcede(hole: Hole): boolean {
  const isUndecided = hole.status === 'open' && !hole.firstFinish && !hole.concession;
  return isUndecided && purposeOf(hole).goesOnCard && !isReplay(hole.purpose);
}

export function abandoned(hole: Hole, now: Moment): Hole {
  if (hole.status !== 'open') return hole;
  const concession = { ...attemptOf(hole), ...now, elapsed: hole.elapsed };
  return {
    ...hole,
    status: 'abandoned',
    finishedAt: now.at,
    ...(wouldConcede(hole) && { concession }),
  };
}

export function takenBack(hole: Hole): Hole {
  return hole.status === 'abandoned' && !isOutOfTime(hole)
    ? { ...reopened(hole), takeBacks: hole.takeBacks + 1 }
    : hole;
}
