// Gets each change to the journal, the other tabs and the database, after the frame that shows it.
// The journal survives a reload in mid-write; the database reaches the disk sooner, and so
// survives the browser being killed.
import { signal } from '@preact/signals-core';
import type { Hole } from '../../play/hole.ts';
import { mergeHoles } from '../../play/merge.ts';
import { createJournal } from './journal.ts';
import type { Database, Ports } from './ports.ts';

const RETRY = 5000;

export function createWriter(
  { notes, tabNotes, pageId, tellTabs, afterFrame, after }: Ports,
  database: () => Promise<Database>,
  onFuller: (holes: readonly Hole[]) => void,
) {
  const journal = createJournal(notes, pageId);
  const fails = signal(false);
  /** Holes that the database does not have yet. With storage blocked, that is all of them. */
  const unsaved = new Map<string, Hole>();
  /** Those that the journal and the other tabs have yet to be given. */
  const untold = new Map<string, Hole>();
  const damaged = new Set<unknown>();
  let current: string | undefined;
  let lastWrite = Promise.resolve();
  let [isScheduled, isQueued, isRetrying, isStopped] = [false, false, false, false];

  function hold(hole: Hole): void {
    const held = unsaved.get(hole.id);
    unsaved.set(hole.id, held ? mergeHoles(held, hole) : hole);
  }

  function retryLater(): void {
    if (isRetrying) return;
    isRetrying = true;
    after(RETRY, () => {
      isRetrying = false;
      void flush();
    });
  }

  function tell(): void {
    if (isStopped) return;
    const holes = [...untold.values()];
    untold.clear();
    for (const hole of holes) journal.write(hole);
    if (holes.length > 0) tellTabs({ kind: 'holes', holes });
  }

  async function writeUnsaved(): Promise<void> {
    isQueued = false;
    const [holes, setAside, shown] = [[...unsaved.values()], [...damaged], current];
    if (isStopped) return;
    const clearJournal = journal.prepareToClear();
    if (holes.length === 0 && setAside.length === 0 && shown === undefined) return clearJournal();
    try {
      const records = { holes, rounds: [], damaged: setAside };
      const { fuller } = await (await database()).write(records, shown);
      for (const hole of holes) if (unsaved.get(hole.id) === hole) unsaved.delete(hole.id);
      for (const record of setAside) damaged.delete(record);
      if (current === shown) current = undefined;
      clearJournal();
      fails.value = false;
      if (fuller.length > 0) onFuller(fuller);
    } catch {
      fails.value = true;
      retryLater();
    }
  }

  /** Resolves once all that is unsaved has been tried. A burst of moves shares one write. */
  function flush(): Promise<void> {
    isScheduled = false;
    tell();
    if (!isQueued) lastWrite = lastWrite.then(writeUnsaved);
    isQueued = true;
    return lastWrite;
  }

  function schedule(): void {
    if (!isScheduled) afterFrame(() => void flush());
    isScheduled = true;
  }

  return {
    fails,
    flush,
    unsaved: () => [...unsaved.values()],
    unsavedDamage: () => [...damaged],

    save: (hole: Hole): void => {
      hold(hole);
      untold.set(hole.id, unsaved.get(hole.id)!);
      schedule();
    },

    setCurrent: (id: string): void => {
      current = id;
      tabNotes.set('current', JSON.stringify(id));
      schedule();
    },

    /** Takes on, and returns, what other pages have left in the journal. */
    collectJournal: (): Hole[] => {
      const found = journal.collect();
      found.holes.forEach(hold);
      for (const record of found.damaged) damaged.add(record);
      if (found.holes.length + found.damaged.length > 0) schedule();
      return found.holes;
    },

    /** For good. Resolves once no write is under way. */
    stop: (): Promise<void> => {
      isStopped = true;
      return lastWrite;
    },
  };
}
