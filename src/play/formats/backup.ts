import * as v from 'valibot';
import { decodeText } from '../../game/board/text.ts';
import { GolfError } from '../../game/errors.ts';
import type { Facts } from '../../game/problems.ts';
import type { Hole } from '../hole.ts';
import { branchesOf, mergeCopies, mergeHoles } from '../merge.ts';
import { mergeRounds, type Round, roundOf } from '../round.ts';
import { readSettings, type Settings } from '../settings.ts';
import { checkHole, FORMAT_VERSION, roundIn } from './schema.ts';

const MAX_BACKUP_BYTES = 200 * 1024 * 1024;
const HOLES_AT_ONCE = 200;
const FORMAT = 'golf-solitaire-backup';

export interface Records {
  readonly holes: readonly Hole[];
  readonly rounds: readonly Round[];
  /** Records that could not be read, kept as they were found in case they can be mended. */
  readonly damaged: readonly unknown[];
}

export interface Backup extends Records {
  readonly settings: Settings;
}

const Envelope = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

function refuse(cause: string, part: Facts['damagedBackup']['part'] = 'file', number = 0): never {
  throw new GolfError('bad-backup', `Nothing was imported: ${cause}.`, {
    kind: 'damagedBackup',
    part,
    number,
  });
}

function refuseStranger(): never {
  const message = 'Nothing was imported: that file is not a Golf backup.';
  throw new GolfError('bad-backup', message, { kind: 'notABackup' });
}

export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES) {
    throw new GolfError('too-large', 'Nothing was imported: a backup is at most 200 MiB.', {
      kind: 'tooLarge',
      limit: '200 MiB',
    });
  }
}

/** A fork is listed as a hole of its own, so that a program reading `holes` sees all the play. */
function entriesFor(hole: Hole): object[] {
  return branchesOf(hole).map((copy, index) =>
    index === 0 ? copy : { ...copy, id: `${hole.id}~${index}`, forkOf: hole.id },
  );
}

/** The hole's own entry has its assists, and knows which came before its finish. */
function underItsOwnId(entry: unknown): unknown {
  const isFork = typeof entry === 'object' && entry !== null && 'forkOf' in entry;
  return isFork ? { ...entry, id: entry.forkOf, assists: [] } : entry;
}

export function formatBackup({ settings, holes, rounds, damaged }: Backup): string {
  const contents = { settings, holes: holes.flatMap(entriesFor), rounds, damaged };
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, ...contents })}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return text.includes(FORMAT) ? refuse('the backup is cut short or damaged') : refuseStranger();
  }
}

/**
 * Checks the whole file, so that an import either takes all of it or changes nothing. A long one
 * takes seconds, so `rest` is awaited between batches.
 */
export async function parseBackup(bytes: Uint8Array, rest?: () => Promise<void>): Promise<Backup> {
  checkBackupSize(bytes.length);
  const envelope = v.safeParse(Envelope, parseJson(decodeText(bytes)));
  if (!envelope.success) refuseStranger();
  const { version, holes, rounds = [], settings, damaged } = envelope.output;
  if (version > FORMAT_VERSION) {
    const cause = `the backup is from a newer version of the game (format ${version})`;
    throw new GolfError('newer-format', `Nothing was imported: ${cause}. Update, and try again.`, {
      kind: 'newerBackup',
    });
  }
  if (!Array.isArray(holes)) refuse('the backup has no list of holes');
  if (!Array.isArray(rounds)) refuse('the backup has no list of rounds');

  const sound: Hole[] = [];
  for (const [index, entry] of holes.entries()) {
    const checked = checkHole(underItsOwnId(entry));
    if ('fault' in checked)
      refuse(`hole ${index + 1} of the backup is damaged (${checked.fault})`, 'hole', index + 1);
    if (sound.push(checked.hole) % HOLES_AT_ONCE === 0) await rest?.();
  }
  const listed = rounds.map(
    (entry, index) =>
      roundIn(entry) ?? refuse(`round ${index + 1} of the backup is damaged`, 'round', index + 1),
  );
  return {
    settings: readSettings(settings),
    holes: mergeCopies(sound, mergeHoles),
    rounds: mergeCopies([...listed, ...sound.flatMap((hole) => roundOf(hole) ?? [])], mergeRounds),
    damaged: Array.isArray(damaged) ? damaged : [],
  };
}
