// Everything that is kept. Each answer takes in what is still unsaved, so it is right with the
// database slow, blocked or full.
import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Records } from '../../play/formats/backup.ts';
import { FORMAT_VERSION } from '../../play/formats/schema.ts';
import type { Hole } from '../../play/hole.ts';
import { mergeCopies, mergeHoles } from '../../play/merge.ts';
import { mergeRounds, type Round, roundOf } from '../../play/round.ts';
import { readSettings, type Settings } from '../../play/settings.ts';
import { summarise, type Summary } from '../../play/summary.ts';
import { createEmitter } from '../events.ts';
import { isVersion1Entry } from './journal.ts';
import {
  type Database,
  matches,
  parseNote,
  type Ports,
  type Query,
  type TabMessage,
} from './ports.ts';
import { createWriter } from './writer.ts';

/** A note that the database could not be reached to erase it, and must be before it is used. */
const ERASE_DUE = 'erase-due';

/** A note that no hole has been finished in this browser yet. */
const NEWCOMER = 'newcomer';

const REAL_CARDS = 'real-cards';

export type Store = ReturnType<typeof createStore>;

export function createStore(ports: Ports) {
  const { notes, tabNotes, tellTabs } = ports;
  const news = createEmitter<TabMessage | { readonly kind: 'settings' | 'damaged' }>();
  const writer = createWriter(ports, database, (holes) => news.emit({ kind: 'holes', holes }));
  const isNewcomer = signal(notes.get(NEWCOMER) !== undefined);
  const realCards = signal(parseNote(notes.get(REAL_CARDS)));
  let erasing: Promise<void> | undefined;

  async function database(): Promise<Database> {
    if (notes.get(ERASE_DUE) !== undefined) {
      erasing ??= ports.database.erase().finally(() => (erasing = undefined));
      await erasing;
      notes.set(ERASE_DUE, undefined);
    }
    return ports.database;
  }

  /** Undefined if the database cannot be read. */
  const read = <T>(job: (from: Database) => Promise<T>) =>
    database()
      .then(job)
      .catch(() => undefined);

  /** What is stored, and what was unsaved at any time while that was being read. */
  async function withUnsaved<T>(job: (from: Database) => Promise<T>) {
    writer.collectJournal();
    const before = writer.unsaved();
    const stored = await read(job);
    return { stored, unsaved: mergeCopies([...before, ...writer.unsaved()], mergeHoles) };
  }

  const onDamage = () => news.emit({ kind: 'damaged' });

  async function search(query: Query): Promise<{ holes: Hole[]; isWhole: boolean }> {
    const { stored, unsaved } = await withUnsaved((from) => from.find(query, onDamage));
    const holes = mergeCopies([...(stored ?? []), ...unsaved], mergeHoles)
      .filter((hole) => matches(hole, query))
      .toSorted((a, b) => b.updatedAt - a.updatedAt);
    return { holes, isWhole: stored !== undefined };
  }

  /** Most recently changed first. */
  const find = async (query: Query) => (await search(query)).holes;
  const hole = async (id: string): Promise<Hole | undefined> =>
    (await find({ by: 'id', key: id }))[0];

  const byId = async (id: unknown) => (typeof id === 'string' ? hole(id) : undefined);

  /** Newest first. */
  async function rounds(): Promise<Round[]> {
    const { stored = [], unsaved } = await withUnsaved((from) => from.rounds());
    const all = [...stored, ...unsaved.flatMap((copy) => roundOf(copy) ?? [])];
    return mergeCopies(all, mergeRounds).toSorted((a, b) => b.startedAt - a.startedAt);
  }

  function stop(): void {
    void writer.stop();
    tabNotes.set('current', undefined);
    news.emit({ kind: 'erased' });
  }

  ports.onTabMessage((message) => (message.kind === 'erased' ? stop() : news.emit(message)));
  ports.onNoteChange((key) => {
    if (key === 'settings') news.emit({ kind: 'settings' });
    if (key === REAL_CARDS) realCards.value = parseNote(notes.get(key));
    if (isVersion1Entry(key)) news.emit({ kind: 'holes', holes: writer.collectJournal() });
  });

  return {
    save: writer.save,
    setCurrent: writer.setCurrent,
    flush: writer.flush,
    savingFails: writer.fails as ReadonlySignal<boolean>,
    listen: news.listen,
    find,
    hole,
    rounds,

    /** The hole that this tab showed before a reload, or else the one last on any tab's table. */
    lastShown: async (): Promise<Hole | undefined> => {
      const own = await byId(parseNote(tabNotes.get('current')));
      if (own && own.status !== 'abandoned') return own;
      const { stored, unsaved } = await withUnsaved((from) => from.current());
      const [latest] = [
        (await byId(stored)) ?? [],
        unsaved.filter(({ status }) => status !== 'abandoned'),
      ]
        .flat()
        .toSorted((a, b) => b.updatedAt - a.updatedAt);
      return latest ?? own ?? (await find({ by: 'open' }))[0];
    },

    /** Oldest first. */
    summaries: async (): Promise<Summary[]> => {
      await writer.flush();
      const { stored = [], unsaved } = await withUnsaved((from) => from.summaries());
      const changed = new Set(unsaved.map(({ id }) => id));
      const saved = changed.size > 0 ? stored.filter(({ id }) => !changed.has(id)) : stored;
      return saved.concat(unsaved.map(summarise)).toSorted((a, b) => a.at - b.at);
    },

    noteVerdicts: (verdicts: ReadonlyMap<string, boolean>) =>
      read((to) => to.noteVerdicts(verdicts)),
    countDamaged: async () => (await read((from) => from.damaged()))?.length ?? 0,

    /** If the database cannot be read, it is not whole: it has only what is still unsaved. */
    everything: async (): Promise<Records & { isWhole: boolean }> => {
      const { holes, isWhole } = await search({ by: 'all' });
      return {
        isWhole,
        holes: holes.toSorted((a, b) => a.startedAt - b.startedAt),
        rounds: await rounds(),
        damaged: [...((await read((from) => from.damaged())) ?? []), ...writer.unsavedDamage()],
      };
    },

    import: async (records: Records) => {
      await writer.flush();
      const { added, updated, kept } = await (await database()).write(records);
      tellTabs({ kind: 'imported' });
      return { added, updated, kept };
    },

    erase: async (): Promise<void> => {
      tellTabs({ kind: 'erased' });
      await writer.stop();
      for (const key of notes.keys()) notes.set(key, undefined);
      await ports.database.erase().catch(() => notes.set(ERASE_DUE, 'true'));
      stop();
    },

    isNewcomer: isNewcomer as ReadonlySignal<boolean>,
    setNewcomer: (isNew: boolean): void => {
      if (isNew !== isNewcomer.peek()) notes.set(NEWCOMER, isNew ? 'true' : undefined);
      isNewcomer.value = isNew;
    },

    /** As it was stored, and not yet checked. */
    realCards: realCards as ReadonlySignal<unknown>,
    keepRealCards: (kept: object): void => {
      realCards.value = kept;
      if (!notes.set(REAL_CARDS, JSON.stringify(kept))) writer.fails.value = true;
    },

    settings: (): Settings => readSettings(parseNote(notes.get('settings'))),
    saveSettings: (settings: Settings): void => {
      const text = JSON.stringify({ version: FORMAT_VERSION, ...settings });
      if (!notes.set('settings', text)) writer.fails.value = true;
    },
  };
}
