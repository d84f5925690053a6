// What a store is built from: a database, two kinds of notes, and a line to the other tabs.
import type { Records } from '../../play/formats/backup.ts';
import type { Hole } from '../../play/hole.ts';
import { recordKey } from '../../play/modes.ts';
import { dayOfPurpose } from '../../play/purpose.ts';
import { recordTime } from '../../play/result.ts';
import type { Round } from '../../play/round.ts';
import type { Summary } from '../../play/summary.ts';

export type Query =
  | { readonly by: 'id'; readonly key: string }
  | { readonly by: 'deal' | 'round'; readonly key: string }
  /** Of one day, or of all. */
  | { readonly by: 'daily'; readonly key?: string }
  /** At least the fastest few record times in the game with this key. */
  | { readonly by: 'time'; readonly key: string }
  /** `recent` is at least the last few dozen dealt. */
  | { readonly by: 'open' | 'recent' | 'all' };

/** The keys that a hole is found by. It is absent from an index whose key it lacks. */
export interface Keys {
  readonly deal: string;
  readonly open?: number;
  readonly time?: [game: string, time: number];
  readonly round?: string;
  readonly daily?: string;
}

export function keysOf(hole: Hole): Keys {
  const { deal, status, purpose, updatedAt } = hole;
  const [time, day] = [recordTime(hole), dayOfPurpose(purpose)];
  return {
    deal,
    ...(status === 'open' && { open: updatedAt }),
    ...(time !== null && { time: [recordKey(hole), time] }),
    ...('id' in purpose && { round: purpose.id }),
    ...(day && { daily: day }),
  };
}

export function matches(hole: Hole, query: Query): boolean {
  if (query.by === 'all' || query.by === 'recent') return true;
  const found = query.by === 'id' ? hole.id : keysOf(hole)[query.by];
  const wanted = 'key' in query ? query.key : undefined;
  if (wanted === undefined) return found !== undefined;
  return (Array.isArray(found) ? found[0] : found) === wanted;
}

export interface Written {
  readonly added: number;
  readonly updated: number;
  readonly kept: number;
  /** The holes of which the database had more than it was given, as they now stand. */
  readonly fuller: readonly Hole[];
}

/** Any of these may fail, at any time. */
export interface Database {
  /** Merges the records in, all or none. `current` is the id of the hole on the table. */
  write(records: Records, current?: string): Promise<Written>;
  /** A record that fails its check is moved among the damaged, and `onDamage` is called. */
  find(query: Query, onDamage: () => void): Promise<Hole[]>;
  current(): Promise<string | undefined>;
  rounds(): Promise<Round[]>;
  summaries(): Promise<Summary[]>;
  /** Keeps, by hole id, whether each deal could be won. */
  noteVerdicts(verdicts: ReadonlyMap<string, boolean>): Promise<void>;
  damaged(): Promise<unknown[]>;
  erase(): Promise<void>;
}

/** Small texts that are written at once. None of these throws. */
export interface Notes {
  get(key: string): string | undefined;
  /** `undefined` removes the key. Returns whether it worked. */
  set(key: string, text: string | undefined): boolean;
  keys(): string[];
}

export type TabMessage =
  | { readonly kind: 'holes'; readonly holes: readonly Hole[] }
  | { readonly kind: 'imported' | 'erased' };

export interface Ports {
  readonly database: Database;
  /** Shared by every tab. */
  readonly notes: Notes;
  /** This tab's own, kept across a reload. */
  readonly tabNotes: Notes;
  /** Different for every page that is ever opened. */
  readonly pageId: string;
  readonly tellTabs: (message: TabMessage) => void;
  readonly onTabMessage: (listener: (message: TabMessage) => void) => void;
  /** Reports the key of each shared note that another tab changes. */
  readonly onNoteChange: (listener: (key: string) => void) => void;
  /** Runs `work` once the frame being prepared has been shown. */
  readonly afterFrame: (work: () => void) => void;
  readonly after: (milliseconds: number, work: () => void) => void;
}

/** Text that is not JSON comes back as it is. */
export function parseNote(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    return text;
  }
}
