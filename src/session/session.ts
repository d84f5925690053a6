// The one owner of the hole on the table. It offers signals to read, commands named for what the
// player does, and events to listen to.
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Guess } from '../game/board/draft.ts';
import { currentChain } from '../game/line.ts';
import type { Move } from '../game/position.ts';
import { dayOf, untilMidnight } from '../play/calendar.ts';
import type { Backup } from '../play/formats/backup.ts';
import { canUndo, type Hole, newHole } from '../play/hole.ts';
import { isSameRecord } from '../play/merge.ts';
import { readSettings, type Settings } from '../play/settings.ts';
import { createAssists } from './assists.ts';
import { createBests } from './bests.ts';
import { newId, randomDeal } from './chance.ts';
import { createDealing } from './dealing.ts';
import type { Environment } from './environment.ts';
import { createEmitter, type SessionEvent } from './events.ts';
import { createLearning } from './learning.ts';
import { createMoves } from './moves.ts';
import { createNotices } from './notices.ts';
import { createOpening } from './opening.ts';
import { createRacing } from './racing.ts';
import { createRecords } from './records.ts';
import { createRelated } from './related.ts';
import { createTable } from './table.ts';

export type Session = ReturnType<typeof createSession>;

const readOnly = <T>(source: ReadonlySignal<T>) => source;

/** The table holds an unsaved spare deal until `arrive` has found the hole that belongs there. */
export function createSession(environment: Environment) {
  const { clock, random, store } = environment;
  const settings = signal(store.settings());
  const events = createEmitter<SessionEvent>();
  const notices = createNotices(events);
  const spare = { mode: 'strokes', ...settings.value.strokes, deal: randomDeal(random) } as const;
  const table = createTable(environment, newHole(newId(environment), spare, clock.now()));
  const parts = { ...environment, table, notices, events, settings };
  const { hole, covered } = table;

  const related = createRelated(parts);
  const moves = createMoves(parts);
  const assists = createAssists(parts, moves);
  const dealing = createDealing(parts, related);
  const learning = createLearning(parts, dealing);
  const racing = createRacing(parts, related, dealing, moves);
  const opening = createOpening(parts, related, dealing, learning, racing);
  const bests = createBests(parts);
  const records = createRecords(parts, related);
  const recordChanges = signal(0);
  const today = signal('');
  const hasChosen = signal(false);
  let stopWatchingDate: (() => void) | undefined;

  function watchDate(): void {
    today.value = dayOf(clock.now());
    stopWatchingDate?.();
    stopWatchingDate = clock.after(untilMidnight(clock.now()), watchDate);
  }

  function takeIn(copies: readonly Hole[]): void {
    const { log, status } = hole.value;
    for (const copy of copies) if (copy.id === hole.value.id) table.follow(copy);
    related.remember(...copies);
    // A question or an offer was about the hole as it stood.
    if (hole.value.log !== log || hole.value.status !== status) notices.dismiss();
  }

  function noteRecordChange(): void {
    recordChanges.value++;
    bests.refresh();
  }

  async function catchUp(): Promise<void> {
    const latest = await store.hole(hole.value.id);
    if (latest) takeIn(await related.load(latest));
  }

  function changeSettings(change: Partial<Settings>): void {
    settings.value = { ...settings.value, ...change };
    store.saveSettings(settings.value);
  }

  store.listen((news) => {
    if (news.kind === 'settings') settings.value = store.settings();
    if (news.kind === 'damaged') notices.notify({ kind: 'damaged' });
    if (news.kind === 'erased') events.emit({ kind: 'erased' });
    if (news.kind === 'imported') void catchUp().then(noteRecordChange);
    if (news.kind !== 'holes') return;
    takeIn(news.holes);
    if (news.holes.some(({ status }) => status !== 'open')) noteRecordChange();
  });
  events.listen((event) => {
    if (event.kind !== 'moved' || event.hole.status !== 'finished') return;
    hasChosen.value = true;
    // The rule stays in sight for a first hole of the player's own.
    if (event.hole.purpose.kind !== 'lesson') store.setNewcomer(false);
  });
  watchDate();

  return {
    hole,
    start: table.start,
    position: table.position,
    chain: computed(() => currentChain(hole.value.moves)),
    covered,
    isRunning: table.isRunning,
    elapsed: table.elapsed,
    notice: readOnly(notices.notice),
    help: readOnly(assists.help),
    recommended: assists.recommended,
    tempting: assists.tempting,
    goal: assists.goal,
    scorecard: related.scorecard,
    previousBest: bests.previousBest,
    ghost: bests.ghost,
    /** Every hole's summary, kept up to date during speed play. */
    speedLog: readOnly(bests.log),
    sprintHoles: racing.holes,
    settings: readOnly(settings),
    today: readOnly(today),
    /** Rises when past play changes: in another tab, by an import, a star or a review. */
    recordChanges: readOnly(recordChanges),
    /** Until a first hole, other than a lesson, has been finished in this browser. */
    isNewcomer: store.isNewcomer,
    /** A newcomer who has neither chosen a way to play nor had the lesson, on this visit. */
    isUndecided: computed(() => store.isNewcomer.value && !hasChosen.value),
    savingFails: store.savingFails,
    can: {
      undo: computed(() => dealing.canTakeBack.value || (canUndo(hole.value) && !covered.value)),
      redo: computed(() => hole.value.undone !== '' && !covered.value),
      askHint: assists.canAskHint,
      askCaddie: assists.canAskCaddie,
    },
    listen: events.listen,

    play: (move: Move) => moves.play(move, assists.isAdvised(move)),
    /**
     * On an untouched deal it takes back the hole that was left. Returns whether it simply undid a
     * move, as only then may a held key go on.
     */
    undo: (): boolean => {
      if (!dealing.canTakeBack.value) return moves.rewind(hole.value.moves.length - 1);
      dealing.takeBack();
      return false;
    },
    redo: moves.redo,
    resume: moves.resume,
    togglePause: moves.togglePause,
    dealNext: (): void => {
      const { purpose } = hole.value;
      if (purpose.kind === 'puzzle') void learning.nextPuzzle(purpose.theme);
      else void racing.moveOn();
    },
    restart: racing.restart,
    nextRun: racing.nextRun,
    startSprint: racing.startSprint,
    askHint: assists.askHint,
    askCaddie: assists.askCaddie,
    switchGoal: assists.switchGoal,
    goBackBefore: assists.goBackBefore,
    acceptOffer: notices.accept,
    dismiss: (): void => {
      notices.dismiss();
      assists.dismiss();
    },
    reportGuess: (guess: Guess) => notices.notify({ kind: 'guessed', guess }),
    realCards: store.realCards,
    keepRealCards: store.keepRealCards,
    reportScreenFailure: () => notices.notify({ kind: 'screen-failed' }),
    ...opening,
    playWay: (...choice: Parameters<typeof opening.playWay>) => {
      hasChosen.value = true;
      return opening.playWay(...choice);
    },
    ...learning,
    ...records,
    setStar: (starred: Hole, isWanted: boolean) =>
      records.setStar(starred, isWanted).then(noteRecordChange),
    noteReview: (...found: Parameters<typeof records.noteReview>) =>
      records.noteReview(...found).then(noteRecordChange),
    changeSettings,

    /** A screen covers the table, or the tab is hidden or closing. The clock stops. */
    lookAway: (): void => {
      table.setAway(true);
      void store.flush();
    },
    lookBack: (): void => {
      table.setAway(false);
      void catchUp();
    },
    /** Timers stop while a device sleeps, so the date is read again when it wakes. */
    wake: watchDate,

    importBackup: async (backup: Backup) => {
      const counts = await store.import(backup);
      // A new device takes the backup's settings. One that has been set up keeps its own.
      if (isSameRecord(settings.value, readSettings({}))) changeSettings(backup.settings);
      await catchUp();
      noteRecordChange();
      return counts;
    },
    eraseEverything: store.erase,
  };
}
