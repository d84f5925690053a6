import { ChartLine, RotateCcw, Table2, Timer } from 'lucide-preact';
import names from '#messages/names';
import t from '#messages/result';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { dayOfPurpose } from '../../../play/purpose.ts';
import { roundOf } from '../../../play/round.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
import { ShareButton } from '../../ui/share-button.tsx';
import { AfterHabit, AfterPuzzle, AfterSprint, RestOfDay } from './other-steps.tsx';

/** One main button, and what else can be done with a hole that is over. */
export function NextSteps({ hole }: { hole: Hole }) {
  const { session, navigation } = usePage();
  const { scorecard, dealNext, nextRun, restart, playWay } = session;
  const round = roundOf(hole);
  const open = (name: 'review' | 'timing') => () => navigation.open({ name, id: hole.id });
  const openCard = () => navigation.open({ name: 'round', id: round!.id });
  const isRoundOver = round && scorecard.value?.next === undefined;

  const { purpose } = hole;
  const day = dayOfPurpose(purpose);
  if (purpose.kind === 'lesson' && purpose.lesson !== 'first')
    return <AfterHabit habit={purpose.lesson} />;
  if (purpose.kind === 'sprint')
    return <AfterSprint hole={hole} isDrill={purpose.drill !== undefined} />;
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
        <Button kind="primary" onClick={isTimed(hole) ? nextRun : dealNext}>
          {round ? t.nextHole() : isTimed(hole) ? t.nextRun() : t.nextDeal()}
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
