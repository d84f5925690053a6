import { useRef, useState } from 'preact/hooks';
import names from '#messages/names';
import t from '#messages/today';
import {
  attemptsOn,
  DAY_GAMES,
  type DayGame,
  dailyStreak,
  gamesDone,
} from '../../../play/daily.ts';
import { type Hole, wasPlayed } from '../../../play/hole.ts';
import { clock } from '../../platform/environment.ts';
import { GAME_ICONS } from '../../ui/icons.ts';
import { useSession } from '../../ui/page.ts';
import { Row } from '../../ui/row.tsx';
import { ShareButton } from '../../ui/share-button.tsx';
import { useRecords } from '../../ui/use-records.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { Week } from '../../ui/week.tsx';
import { dayResult } from '../../words/day.ts';
import { formatDay } from '../../words/figures.ts';
import { Calendar } from './calendar.tsx';

function GameRow({ holes, day, game }: { holes: readonly Hole[]; day: string; game: DayGame }) {
  const { playDay } = useSession();
  const toTable = useToTable();
  const attempts = attemptsOn(holes, day, game);
  const result = dayResult(attempts);
  const action = attempts.some(wasPlayed) ? t.resume() : t.play();
  return (
    <Row
      icon={GAME_ICONS[game]}
      title={names.way[game]()}
      detail={result ?? t.about[game]()}
      onClick={() => toTable(() => playDay(day, game))}
    >
      {result ? t.playAgain() : <span class="call">{action}</span>}
    </Row>
  );
}

export function Today() {
  const today = useSession().today.value;
  const holes = useRecords((records) => records.dailyHoles());
  const [picked, setPicked] = useState<string>();
  const heading = useRef<HTMLHeadingElement>(null);
  if (!holes) return null;
  const day = picked ?? today;
  const [done] = gamesDone(holes, day);
  const shared = done && attemptsOn(holes, day, done).find(({ firstFinish }) => firstFinish);

  function pick(chosen: string): void {
    setPicked(chosen === today ? undefined : chosen);
    heading.current!.focus();
  }

  return (
    <>
      <Week holes={holes} />
      <h3 ref={heading} tabIndex={-1}>
        {formatDay(day, { weekday: 'long', day: 'numeric', month: 'long' })}
      </h3>
      <ul class="rows">
        {DAY_GAMES.map((game) => (
          <GameRow key={game} holes={holes} day={day} game={game} />
        ))}
      </ul>
      {shared && <ShareButton hole={shared} />}
      <Calendar holes={holes} today={today} shown={day} onPick={pick} />
      <p class="muted">{t.note({ best: dailyStreak(holes, clock.now()).best })}</p>
    </>
  );
}
