import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import t from '#messages/today';
import { addDays } from '../../../play/calendar.ts';
import { attemptsByDay, dailyStreak, keptDays } from '../../../play/daily.ts';
import { type Hole, wasPlayed } from '../../../play/hole.ts';
import { standingOf } from '../../../play/result.ts';
import { clock } from '../../platform/environment.ts';
import { Button, IconButton } from '../../ui/buttons.tsx';
import { Tiles } from '../../ui/figures.tsx';
import { useSession } from '../../ui/page.ts';
import { useRecords } from '../../ui/use-records.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatDay, formatScore } from '../../words/figures.ts';
import { resultText, scoreText } from '../../words/names.ts';

const A_MONDAY = '2024-01-01';
const WEEK = Array.from({ length: 7 }, (_, index) => addDays(A_MONDAY, index));

const firstOfMonth = (day: string) => `${day.slice(0, 8)}01`;

function Calendar({ holes, today }: { holes: readonly Hole[]; today: string }) {
  const { playDay } = useSession();
  const toTable = useToTable();
  const [month, setMonth] = useState(firstOfMonth(today));
  const [attempts, kept] = [attemptsByDay(holes), keptDays(holes)];
  const nextMonth = firstOfMonth(addDays(month, 31));
  const days = Array.from({ length: 31 }, (_, index) => addDays(month, index)).filter(
    (day) => day < nextMonth,
  );
  return (
    <>
      <div class="month">
        <IconButton
          icon={ChevronLeft}
          label={t.previousMonth()}
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        />
        <h3>{formatDay(month, { month: 'long', year: 'numeric' })}</h3>
        <IconButton
          icon={ChevronRight}
          label={t.nextMonth()}
          isDisabled={nextMonth > today}
          onClick={() => setMonth(nextMonth)}
        />
      </div>
      <div class="calendar">
        {WEEK.map((day) => (
          <small key={day} aria-hidden="true">
            {formatDay(day, { weekday: 'short' })}
          </small>
        ))}
        {days.map((day) => {
          const attempt = attempts.get(day);
          const result = standingOf(attempt ?? []);
          return (
            <button
              key={day}
              type="button"
              class={kept.has(day) ? 'kept' : ''}
              style={{ gridColumn: new Date(day).getUTCDay() || 7 }}
              disabled={day > today}
              aria-current={day === today && 'date'}
              onClick={() => void toTable(() => playDay(day))}
            >
              <span aria-hidden="true">{Number(day.slice(8))}</span>
              <strong aria-hidden="true">
                {result ? formatScore(result.score) : attempt?.some(wasPlayed) && '…'}
              </strong>
              <span class="visually-hidden">
                {t.day({
                  date: formatDay(day, { day: 'numeric', month: 'long' }),
                  played: result !== undefined,
                  result: scoreText(result?.score ?? 0),
                  kept: kept.has(day),
                })}
              </span>
            </button>
          );
        })}
      </div>
    </>
  );
}

export function Daily() {
  const session = useSession();
  const toTable = useToTable();
  const holes = useRecords((records) => records.dailyHoles());
  if (!holes) return null;
  const today = session.today.value;
  const streak = dailyStreak(holes, clock.now());
  const attempt = attemptsByDay(holes).get(today);
  const result = standingOf(attempt ?? []);
  return (
    <>
      <Tiles
        figures={[
          [t.streak(), streak.current],
          [t.bestStreak(), streak.best],
          [
            t.today(),
            result
              ? resultText(result.hole, result)
              : attempt?.some(wasPlayed)
                ? t.inPlay()
                : t.notPlayed(),
          ],
        ]}
      />
      <Button kind="primary" onClick={() => toTable(() => session.playDay())}>
        {result ? t.playAgain() : t.play()}
      </Button>
      <Calendar holes={holes} today={today} />
      <p class="muted">{t.note()}</p>
    </>
  );
}
