// Merges copies of a hole by what was played. The merge is a join: the order, the grouping and
// the number of times that copies meet make no difference, and nothing in either copy is undone.
import { dequal } from 'dequal/lite';
import { GolfError, quote } from '../game/errors.ts';
import { allAssists, type Assist } from './attempt.ts';
import type { Branch, Hole } from './hole.ts';
import { isOfGame } from './modes.ts';

/** Plain data as text, with its keys in order, so that equal records give equal text. */
function canonical(record: unknown): string {
  return JSON.stringify(record, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

export const isSameRecord: <T>(a: T, b: T) => boolean = dequal;

/** An arbitrary order that is the same everywhere, for what nothing else can tell apart. */
function byText(a: unknown, b: unknown): number {
  if (dequal(a, b)) return 0;
  const [one, other] = [canonical(a), canonical(b)];
  return Number(one > other) - Number(one < other);
}

function split(hole: Hole) {
  const { log, moves, times, status, undone, undos, takeBacks, ...others } = hole;
  const { finishedAt, firstFinish, review, forks = [], ...shared } = others;
  const counted: Branch = {
    log,
    moves,
    times,
    status,
    undone,
    undos,
    takeBacks,
    ...(finishedAt !== undefined && { finishedAt }),
    ...(firstFinish && { firstFinish }),
    ...(review && { review }),
  };
  return { shared, branches: [counted, ...forks] };
}

/** The hole once for each of its branches, the counted one first. */
export function branchesOf(hole: Hole): Hole[] {
  const { shared, branches } = split(hole);
  return branches.map((branch) => ({ ...shared, ...branch }));
}

const has = (value: unknown) => Number(value !== undefined);

/** Positive if `a` has had more done to it. Of two like runs the slower is taken. */
function byProgress(a: Branch, b: Branch): number {
  return (
    a.log.length - b.log.length ||
    has(a.firstFinish) - has(b.firstFinish) ||
    a.takeBacks - b.takeBacks ||
    has(a.finishedAt) - has(b.finishedAt) ||
    (a.times.at(-1) ?? 0) - (b.times.at(-1) ?? 0) ||
    has(a.review) - has(b.review) ||
    has(a.review?.mistakes) - has(b.review?.mistakes) ||
    byText(a, b)
  );
}

/** Whether `later`, which has had at least as much done to it, has all that `earlier` has. */
function follows(later: Branch, earlier: Branch): boolean {
  const sharesFinish = !earlier.firstFinish || earlier.firstFinish.at === later.firstFinish?.at;
  return sharesFinish && later.log.startsWith(earlier.log);
}

const finishTime = ({ firstFinish }: Branch) => firstFinish?.at ?? Number.MAX_SAFE_INTEGER;

/** Drops each branch that another carries on. The first to finish counts, or else the furthest. */
function joinBranches(branches: readonly Branch[]): Branch[] {
  const kept: Branch[] = [];
  for (const branch of branches.toSorted((a, b) => byProgress(b, a)))
    if (!kept.some((later) => follows(later, branch))) kept.push(branch);

  return kept.toSorted((a, b) => finishTime(a) - finishTime(b));
}

function first<T>(values: (T | undefined)[], order: (a: T, b: T) => number): T | undefined {
  return values.filter((value) => value !== undefined).toSorted(order)[0];
}

/** A copy that had not got to an ending may have taken its assists before it, so they count. */
function assistsBefore(ending: 'firstFinish' | 'concession', copies: readonly Hole[]): Assist[] {
  return allAssists(...copies.map((copy) => (copy[ending] ?? copy).assists));
}

export function mergeHoles(a: Hole, b: Hole): Hole {
  if (a.deal !== b.deal || !isOfGame(a, b)) {
    const cause = `two different holes have the id ${quote(a.id)}`;
    throw new GolfError('bad-backup', `Nothing was imported: ${cause}.`, {
      kind: 'damagedBackup',
      part: 'file',
      number: 0,
    });
  }
  const copies = [a, b];
  const [ours, theirs] = [split(a), split(b)];
  const [counted, ...forks] = joinBranches(
    [...ours.branches, ...theirs.branches].map(({ firstFinish, ...branch }) => ({
      ...branch,
      ...(firstFinish && {
        firstFinish: { ...firstFinish, assists: assistsBefore('firstFinish', copies) },
      }),
    })),
  );
  const concession = first(
    copies.map(
      (copy) =>
        copy.concession && { ...copy.concession, assists: assistsBefore('concession', copies) },
    ),
    (one, other) => one.at - other.at || byText(one, other),
  );
  const playedAt = first([a.playedAt, b.playedAt], (one, other) => one - other);
  const starPresses = Math.max(a.starPresses ?? 0, b.starPresses ?? 0);
  const misplays = first(
    [a.misplays, b.misplays],
    (one, other) => other.length - one.length || byText(one, other),
  );
  // A purpose only ever gains a rival.
  const purpose = first(
    [a.purpose, b.purpose],
    (one, other) => Number('rival' in other) - Number('rival' in one) || byText(one, other),
  )!;
  return {
    ...ours.shared,
    ...counted!,
    purpose,
    assists: allAssists(a.assists, b.assists),
    peeks: allAssists(a.peeks, b.peeks),
    pauses: Math.max(a.pauses, b.pauses),
    resumes: Math.max(a.resumes, b.resumes),
    elapsed: Math.max(a.elapsed, b.elapsed),
    startedAt: Math.min(a.startedAt, b.startedAt),
    updatedAt: Math.max(a.updatedAt, b.updatedAt),
    ...(playedAt !== undefined && { playedAt }),
    ...(starPresses > 0 && { starPresses }),
    ...((a.solved ?? b.solved) && { solved: true }),
    ...(misplays && { misplays }),
    ...(concession && { concession }),
    ...(forks.length > 0 && { forks }),
  };
}

/** Each record once, with its copies merged. */
export function mergeCopies<T extends { readonly id: string }>(
  copies: Iterable<T>,
  merge: (a: T, b: T) => T,
): T[] {
  const byId = new Map<string, T>();
  for (const copy of copies) {
    const known = byId.get(copy.id);
    byId.set(copy.id, known && known !== copy ? merge(known, copy) : copy);
  }
  return [...byId.values()];
}
