import { ChartLine, RotateCcw, Table2, Timer } from 'lucide-preact';
import names from '#messages/names';
import t from '#messages/result';
import { type Habit, HABITS } from '../../../caddie/habits.ts';
import { DAY_GAMES, gamesDone } from '../../../play/daily.ts';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { dayOfPurpose } from '../../../play/purpose.ts';
import { resultOf } from '../../../play/result.ts';
import { roundOf } from '../../../play/round.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage, useSession } from '../../ui/page.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import { useRecords } from '../../ui/use-records.ts';

/** The day's next game, or the day itself once all are played. */
function RestOfDay({ day }: { day: string }) {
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

function AfterHabit({ habit }: { habit: Habit }) {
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

function AfterPuzzle({ hole, day }: { hole: Hole; day: string | undefined }) {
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

/** One main button, and what else can be done with a hole that is over. */
export function NextSteps({ hole }: { hole: Hole }) {
  const { session, navigation } = usePage();
  const { scorecard, dealNext, restart, playWay } = session;
  const round = roundOf(hole);
  const open = (name: 'review' | 'timing') => () => navigation.open({ name, id: hole.id });
  const openCard = () => navigation.open({ name: 'round', id: round!.id });
  const isRoundOver = round && scorecard.value?.next === undefined;

  const { purpose } = hole;
  const day = dayOfPurpose(purpose);
  if (purpose.kind === 'lesson' && purpose.lesson !== 'first')
    return <AfterHabit habit={purpose.lesson} />;
  if (purpose.kind === 'puzzle') return <AfterPuzzle hole={hole} day={day} />;
  if (purpose.kind === 'lesson') {
    return (
      <div class="next-steps">
        <Button kind="primary" onClick={() => playWay('relaxed')}>
          {t.playRelaxed()}
        </Button>
        <Button onClick={() => playWay('classic')}>{names.way.classic()}</Button>
        <Button onClick={() => playWay('speed')}>{names.way.speed()}</Button>
      </div>
    );
  }
  return (
    <div class="next-steps">
      {isRoundOver ? (
        <Button kind="primary" onClick={openCard}>
          {t.seeCard()}
        </Button>
      ) : day ? (
        <RestOfDay day={day} />
      ) : (
        <Button kind="primary" onClick={dealNext}>
          {round ? t.nextHole() : t.nextDeal()}
        </Button>
      )}
      <Button icon={ChartLine} onClick={open('review')}>
        {t.review()}
      </Button>
      {round && !isRoundOver ? (
        <Button icon={Table2} onClick={openCard}>
          {t.scorecard()}
        </Button>
      ) : (
        <Button icon={RotateCcw} onClick={restart}>
          {t.playAgain()}
        </Button>
      )}
      {isTimed(hole) && (
        <Button icon={Timer} onClick={open('timing')}>
          {t.timing()}
        </Button>
      )}
      <ShareButton hole={hole} />
    </div>
  );
}
