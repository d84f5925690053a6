// Builds the session and the page around it. Importing any other module starts nothing.
import { effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import type { Link } from '../play/formats/link.ts';
import { isHoleOf } from '../session/opening.ts';
import { createSession } from '../session/session.ts';
import { createStore } from '../session/store/store.ts';
import { App, createLater } from './app.tsx';
import { createAnalyser } from './platform/analysis/client.ts';
import { followAppearance } from './platform/appearance.ts';
import { createDatabase } from './platform/database/database.ts';
import { clock, random, storagePorts } from './platform/environment.ts';
import { AFTER_THE_DEAL } from './platform/frames.ts';
import { createSpeaker } from './platform/language.ts';
import { createNavigation } from './platform/navigation.ts';
import { askToKeepRecords, workOffline } from './platform/offline.ts';
import { guardPresses } from './platform/presses.ts';

const analyse = createAnalyser();
const database = createDatabase();
const store = createStore(storagePorts(database));
const session = createSession({ clock, random, store, analyse });
const navigation = createNavigation();
const look = followAppearance(session.settings);
const speaker = createSpeaker(session.settings);
const later = createLater(speaker);
const updateWaiting = signal(false);

/** The clock stops while a screen covers the table, or the tab is hidden. */
function watchAttention(): void {
  const isHidden = signal(document.hidden);
  function readVisibility(): void {
    isHidden.value = document.hidden;
    session.wake();
  }
  document.addEventListener('visibilitychange', readVisibility);
  addEventListener('pageshow', readVisibility);
  addEventListener('pagehide', () => (isHidden.value = true));
  effect(() => {
    const isCovered = navigation.screens.value.length > 0;
    untracked(isHidden.value || isCovered ? session.lookAway : session.lookBack);
  });
}

/** What a frozen page has not stored is in the journal, where the next page finds it. */
function watchFreezing(): void {
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) addEventListener('pageshow', database.freeze(), { once: true });
  });
}

/** The address keeps a link only while it describes the table, so a reload never changes hole. */
function watchLink(link: Link | null): void {
  let isKept = location.search !== '';
  session.hole.subscribe((hole) => {
    if (!isKept || (link && isHoleOf(link, hole))) return;
    isKept = false;
    navigation.dropQuery();
  });
}

function watchRecords(): void {
  let hasAsked = false;
  session.listen((event) => {
    if (event.kind === 'erased') location.replace(location.pathname);
    // Not until there is something to keep.
    if (hasAsked || event.kind !== 'moved' || event.hole.status !== 'finished') return;
    hasAsked = true;
    void askToKeepRecords();
  });
}

/** All that the first move does not need. Once loaded, a tab no longer depends on the server. */
function loadTheRest(): void {
  // Each of these is tried again, and reports its own failure, when the player needs it.
  void Promise.allSettled([
    later.load(),
    analyse((analysis) => analysis.warmUp()),
    workOffline(speaker.language.peek(), () => (updateWaiting.value = true)),
    database.index(),
  ]);
}

async function start(): Promise<void> {
  const isReturn = performance
    .getEntriesByType('navigation')
    .some((entry) => 'type' in entry && entry.type !== 'navigate');
  watchFreezing();
  watchRecords();
  const [{ link, finishedRound }] = await Promise.all([
    session.arrive(location.search, isReturn),
    speaker.ready(),
  ]);
  if (finishedRound) navigation.open({ name: 'round', id: finishedRound });
  watchAttention();
  watchLink(link);
  guardPresses();
  later.parts.subscribe((parts) =>
    parts?.reviewInBackground(session, analyse, clock, () => document.hidden),
  );
  const page = {
    session,
    navigation,
    analyse,
    speaker,
    ...look,
    updateWaiting,
    drafts: signal({}),
  };
  render(<App page={page} later={later} />, document.body);
  performance.mark('playable');
  setTimeout(loadTheRest, AFTER_THE_DEAL);
}

void start();
