// The stored form of holes and rounds. Anything from storage or a file is checked here.
import * as v from 'valibot';
import { GOALS } from '../../caddie/odds.ts';
import { messageOf } from '../../game/errors.ts';
import { applyLine } from '../../game/line.ts';
import { outcomeOf, type Position } from '../../game/position.ts';
import type { Trace } from '../attempt.ts';
import { type Branch, type Hole, startOf, STATUSES, UNDO } from '../hole.ts';
import { LESSONS, PHASES, rivalOf } from '../purpose.ts';
import type { Round } from '../round.ts';
import {
  Assists,
  attempt,
  Count,
  Course,
  Day,
  Deal,
  DealNumber,
  ending,
  game,
  Id,
  Line,
  OtherDeals,
  placeInRound,
  PuzzleNumber,
  Review,
  setup,
  Theme,
  trace,
} from './fields.ts';
import { HoleOfVersion1, UNRECORDED } from './version-1.ts';

/** Of stored holes, rounds, settings and backups. A change needs a migration and a fixture. */
export const FORMAT_VERSION = 2;

const replay = v.optional(v.literal(true));

const StoredPurpose = v.variant('kind', [
  v.object({ kind: v.literal('free') }),
  v.object({
    kind: v.literal('round'),
    ...placeInRound,
    first: DealNumber,
    rest: v.optional(OtherDeals),
    replay,
  }),
  v.object({ kind: v.literal('course'), ...placeInRound, course: Course, replay }),
  v.object({
    kind: v.literal('daily'),
    day: Day,
    relaxed: v.optional(v.literal(true)),
    rival: v.optional(v.object(attempt)),
    replay,
  }),
  v.object({ kind: v.literal('practice'), from: v.optional(Count) }),
  v.object({ kind: v.literal('exercise'), of: Id, from: Count, goal: v.picklist(GOALS), replay }),
  v.object({ kind: v.literal('puzzle'), number: PuzzleNumber, day: v.optional(Day), theme: Theme }),
  v.object({ kind: v.literal('lesson'), lesson: v.picklist(LESSONS) }),
  v.object({
    kind: v.literal('sprint'),
    id: Id,
    first: DealNumber,
    turn: Count,
    drill: v.optional(v.picklist(PHASES)),
    pace: v.optional(v.array(Count)),
  }),
  v.object({ kind: v.literal('race'), rival: v.object(attempt) }),
]);

const branch = {
  status: v.picklist(STATUSES),
  log: v.string(),
  ...trace,
  undone: Line,
  undos: Count,
  takeBacks: Count,
  finishedAt: v.optional(Count),
  firstFinish: v.optional(v.object(ending)),
  review: v.optional(Review),
};

const StoredHole = v.object({
  id: Id,
  ...setup,
  purpose: StoredPurpose,
  replaces: v.optional(Id),
  ...branch,
  assists: Assists,
  peeks: Assists,
  pauses: Count,
  resumes: Count,
  starPresses: v.optional(Count),
  misplays: v.optional(v.array(Count)),
  solved: v.optional(v.literal(true)),
  elapsed: Count,
  startedAt: Count,
  playedAt: v.optional(Count),
  updatedAt: Count,
  concession: v.optional(v.object({ ...ending, elapsed: Count })),
  forks: v.optional(v.array(v.object(branch))),
});

const StoredRound = v.object({
  id: Id,
  first: Deal,
  rest: v.optional(OtherDeals),
  chosen: setup.chosen,
  course: v.optional(Course),
  ...game,
  startedAt: Count,
});

function replayTrace(start: Position, { moves, times }: Trace): Position {
  const end = applyLine(start, moves);
  if (times.length !== moves.length) throw new Error('its moves and times do not match');
  if (times.some((time, index) => time < (times[index - 1] ?? 0)))
    throw new Error('its times run backwards');
  return end;
}

function movesIn(log: string): string {
  let moves = '';
  for (const entry of log.replaceAll(UNRECORDED, ''))
    moves = entry === UNDO ? moves.slice(0, -1) : moves + entry;
  return moves;
}

function replayBranch(start: Position, played: Branch): void {
  const { firstFinish, status } = played;
  const end = replayTrace(start, played);
  applyLine(end, played.undone);
  if ((outcomeOf(end) !== 'playing') !== (status === 'finished'))
    throw new Error('its status does not match its moves');
  if (movesIn(played.log) !== played.moves) throw new Error('its log does not match its moves');
  if (firstFinish) replayTrace(start, firstFinish);
}

function replayHole(hole: Hole): void {
  const start = startOf(hole);
  for (const played of [hole, ...(hole.forks ?? [])]) replayBranch(start, played);
  for (const other of [hole.concession, rivalOf(hole.purpose)])
    if (other) replayTrace(start, other);
}

/** The hole, of any version, or what is wrong with it. Its moves are replayed by the rules. */
export function checkHole(input: unknown): { hole: Hole } | { fault: string } {
  const isOld = typeof input === 'object' && input !== null && 'revision' in input;
  const result = v.safeParse(isOld ? HoleOfVersion1 : StoredHole, input, { abortEarly: true });
  if (!result.success) {
    const field = v.getDotPath(result.issues[0]);
    return { fault: field ? `its "${field}" is missing or not valid` : 'it is not a hole' };
  }
  try {
    replayHole(result.output);
    return { hole: result.output };
  } catch (error) {
    return { fault: messageOf(error).replace(/\.$/, '') };
  }
}

/** The hole in a database row or a journal entry, unless it is damaged. */
export function holeIn(record: unknown): Hole | undefined {
  const isWrapped = typeof record === 'object' && record !== null && 'hole' in record;
  const checked = checkHole(isWrapped && record.hole);
  return 'hole' in checked ? checked.hole : undefined;
}

export function roundIn(record: unknown): Round | undefined {
  const result = v.safeParse(StoredRound, record);
  return result.success ? result.output : undefined;
}
