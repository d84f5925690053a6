import { useComputed } from '@preact/signals';
import { ChevronDown, House, Pause, Play, TriangleAlert } from 'lucide-preact';
import names from '#messages/names';
import t from '#messages/play';
import { cardsLeft } from '../../../game/position.ts';
import { isTimed } from '../../../play/modes.ts';
import { describeWay } from '../../../play/ways.ts';
import { usePage, useSession } from '../../ui/page.ts';
import { useLagging } from '../../ui/use-lagging.ts';
import { formatMinutes, formatTime } from '../../words/figures.ts';
import { holeName } from '../../words/names.ts';
import { useClock } from './use-clock.ts';

function Clock() {
  const { hole } = useSession();
  const clock = useClock();
  const time = useComputed(() => (isTimed(hole.value) ? formatTime : formatMinutes)(clock.value));
  return (
    <span class="clock" role="timer" aria-label={t.time()}>
      {time}
    </span>
  );
}

function Scoreboard() {
  const { hole, position, settings } = useSession();
  const left = useLagging(() => cardsLeft(position.value));
  const isSpeed = useComputed(() => isTimed(hole.value)).value;
  const hidesClock = useComputed(
    () => describeWay(hole.value)?.hidesClock ?? hole.value.purpose.kind === 'lesson',
  ).value;
  const { showScore, showClock } = settings.value;
  if (!showScore && !isSpeed) return null;
  return (
    <p class={`chip scoreboard ${isSpeed ? 'timed' : ''}`}>
      {showScore && (
        <span class="cards-left">
          <b>{left}</b> {t.left()}
        </span>
      )}
      {(isSpeed || (showClock && !hidesClock)) && <Clock />}
    </p>
  );
}

function PauseButton() {
  const { hole, covered, togglePause } = useSession();
  const isWanted = useComputed(() => isTimed(hole.value) && hole.value.status === 'open');
  if (!isWanted.value) return null;
  return (
    <button
      type="button"
      class="chip round"
      aria-label={t.pause()}
      aria-pressed={covered.value}
      data-once
      onClick={togglePause}
    >
      {covered.value ? <Play size={18} /> : <Pause size={18} />}
    </button>
  );
}

export function Header() {
  const { session, navigation } = usePage();
  const { hole, savingFails } = session;
  const name = useComputed(() => holeName(hole.value));
  const isPicked = useComputed(() => hole.value.chosen !== undefined);

  return (
    <header class="header">
      <h1 class="visually-hidden">{names.title()}</h1>
      <button
        type="button"
        class="chip round"
        aria-label={t.home()}
        onClick={() => navigation.open('home')}
      >
        <House size={20} />
      </button>
      <button
        type="button"
        class="chip deal-button"
        aria-haspopup="dialog"
        onClick={() => navigation.open('this-game')}
      >
        <span>
          <strong>{name}</strong> {isPicked.value && <small>{names.pickedDeal()}</small>}
        </span>
        <ChevronDown size={16} />
      </button>
      <Scoreboard />
      <PauseButton />
      {savingFails.value && (
        <button type="button" class="not-saving" onClick={() => navigation.open('data')}>
          <TriangleAlert size={13} /> <span role="alert">{t.notSaving()}</span>
        </button>
      )}
    </header>
  );
}
