import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { addDays } from '../../../play/calendar.ts';
import { attemptsByDay, dailyStreak, keptDays } from '../../../play/daily.ts';
import { type Hole, wasPlayed } from '../../../play/hole.ts';
import { standingOf } from '../../../play/result.ts';
import { clock } from '../../platform/environment.ts';
import { Button } from '../../ui/buttons.tsx';
import { Tiles } from '../../ui/figures.tsx';
import { useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { resultText } from '../../words/names.ts';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const firstOfMonth = (day: string) => `${day.slice(0, 8)}01`;
const written = (day: string, options: Intl.DateTimeFormatOptions) =>
  new Date(day).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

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
        <button
          type="button"
          class="icon-button"
          aria-label="Previous month"
          onClick={() => setMonth(firstOfMonth(addDays(month, -1)))}
        >
          <ChevronLeft />
        </button>
        <h3>{written(month, { month: 'long', year: 'numeric' })}</h3>
        <button
          type="button"
          class="icon-button"
          aria-label="Next month"
          aria-disabled={nextMonth > today}
          onClick={() => nextMonth <= today && setMonth(nextMonth)}
        >
          <ChevronRight />
        </button>
      </div>
      <div class="calendar">
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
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
              {Number(day.slice(8))}{' '}
              <span class="visually-hidden">
                {written(day, { month: 'long' })}
                {result && ', score'}{' '}
              </span>
              <strong>{result?.score ?? (attempt?.some(wasPlayed) && '…')}</strong>
              {kept.has(day) && <span class="visually-hidden">, finished on the day</span>}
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
  const { value: holes } = useAnswer(session.outsideChanges.value, session.records.dailyHoles);
  if (!holes) return null;
  const today = session.today.value;
  const streak = dailyStreak(holes, clock.now());
  const attempt = attemptsByDay(holes).get(today);
  const result = standingOf(attempt ?? []);
  return (
    <>
      <Tiles
        figures={[
          ['Streak', streak.current],
          ['Best streak', streak.best],
          [
            'Today',
            result
              ? resultText(result.hole, result)
              : attempt?.some(wasPlayed)
                ? 'In play'
                : 'Not played',
          ],
        ]}
      />
      <Button kind="primary" onClick={() => toTable(() => session.playDay())}>
        {result ? 'Play today’s deal again' : 'Play today’s deal'}
      </Button>
      <Calendar holes={holes} today={today} />
      <p class="muted">
        Everyone gets the same cards, in classic stroke play. Your first attempt is the one that
        counts. Finish on the day, won or lost, to extend your streak: those days are filled in.
      </p>
    </>
  );
}
