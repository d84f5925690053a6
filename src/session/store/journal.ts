// A copy in the notes of each hole that the database does not have yet. Notes are written at once,
// so they survive a reload in mid-write. Each page has its own keys, and so overwrites no other's.
import { FORMAT_VERSION, holeIn } from '../../play/formats/schema.ts';
import type { Hole } from '../../play/hole.ts';
import { type Notes, parseNote } from './ports.ts';

const PREFIX = 'journal:';
/** A tab of the first release can no longer open the database, and goes on writing here. */
const VERSION_1_PREFIX = 'unsaved:';

export const isVersion1Entry = (key: string): boolean => key.startsWith(VERSION_1_PREFIX);

export function createJournal(notes: Notes, pageId: string) {
  /** The entries whose holes this page has taken on, as they read then. */
  const held = new Map<string, string>();

  return {
    write: (hole: Hole): void => {
      const key = `${PREFIX}${pageId}:${hole.id}`;
      const text = JSON.stringify({ version: FORMAT_VERSION, hole });
      if (notes.set(key, text)) held.set(key, text);
    },

    /** Takes on what other pages have written since the last look. */
    collect: (): { holes: Hole[]; damaged: unknown[] } => {
      const found = { holes: [] as Hole[], damaged: [] as unknown[] };
      for (const key of notes.keys()) {
        const text = key.startsWith(PREFIX) || isVersion1Entry(key) ? notes.get(key) : undefined;
        if (text === undefined || text === held.get(key)) continue;
        held.set(key, text);
        const entry = parseNote(text);
        const hole = holeIn(entry);
        if (hole) found.holes.push(hole);
        else found.damaged.push(entry);
      }
      return found;
    },

    /** Returns how to clear the entries held now, sparing any that is written again meanwhile. */
    prepareToClear: (): (() => void) => {
      const entries = [...held];
      return () => {
        for (const [key, text] of entries) {
          if (notes.get(key) === text) notes.set(key, undefined);
          if (held.get(key) === text) held.delete(key);
        }
      };
    },
  };
}
