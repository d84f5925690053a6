// What follows a lesson, a puzzle, a sprint or one of the day's games.
import names from '#messages/names';
import t from '#messages/result';
import ui from '#messages/ui';
import { type Habit, HABITS } from '../../../caddie/habits.ts';
import { DAY_GAMES, gamesDone } from '../../../play/daily.ts';
import type { Hole } from '../../../play/hole.ts';
import { resultOf } from '../../../play/result.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage, useSession } from '../../ui/page.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import { useRecords } from '../../ui/use-records.ts';

/** The day's next game, or the day itself once all are played. */
export function RestOfDay({ day }: { day: string }) {
  const { session, navigation } = usePage();
  const done = useRecords(async (records) => gamesDone(await records.dailyHoles(), day));
  const next = done && DAY_GAMES.find((game) => !done.includes(game));
  return (
    <Button
      kind="primary"
      onClick={() => (next ? session.playDay(day, next) : navigation.open('today'))}
    >
      {next ? t.nextOfDay({ game: names.way[next]() }) : t.seeDay()}
    </Button>
  );
}

export function AfterHabit({ habit }: { habit: Habit }) {
  const { session, navigation } = usePage();
  const next = HABITS[HABITS.indexOf(habit) + 1];
  return (
    <div class="next-steps">
      <Button kind="primary" onClick={() => session.nextPuzzle(habit)}>
        {t.tryInPuzzle()}
      </Button>
      {next && <Button onClick={() => session.startLesson(next)}>{t.nextLesson()}</Button>}
      <Button onClick={() => navigation.open('learn')}>{t.allLessons()}</Button>
    </div>
  );
}

export function AfterPuzzle({ hole, day }: { hole: Hole; day: string | undefined }) {
  const { dealNext, restart } = useSession();
  const isSolved = resultOf(hole, hole).cleared;
  return (
    <div class="next-steps">
      {!isSolved && (
        <Button kind="primary" onClick={restart}>
          {t.playAgain()}
        </Button>
      )}
      {isSolved && day && <RestOfDay day={day} />}
      <Button kind={isSolved && !day ? 'primary' : undefined} onClick={dealNext}>
        {t.puzzle.next()}
      </Button>
      <ShareButton hole={hole} />
    </div>
  );
}

export function AfterSprint({ hole, isDrill }: { hole: Hole; isDrill: boolean }) {
  const { session, navigation } = usePage();
  return (
    <div class="next-steps">
      <Button kind="primary" onClick={session.nextRun}>
        {t.goAgain()}
      </Button>
      <Button onClick={() => session.playWay('speed')}>{t.singleRuns()}</Button>
      <Button onClick={() => navigation.open('speed')}>{ui.title.speed()}</Button>
      {!isDrill && <ShareButton hole={hole} />}
    </div>
  );
}
