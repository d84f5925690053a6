import { ChartLine, RotateCcw, Table2, Timer } from 'lucide-preact';
import names from '#messages/names';
import t from '#messages/result';
import { DAY_GAMES, gamesDone } from '../../../play/daily.ts';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { roundOf } from '../../../play/round.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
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

/** One main button, and what else can be done with a hole that is over. */
export function NextSteps({ hole }: { hole: Hole }) {
  const { session, navigation } = usePage();
  const { scorecard, dealNext, restart, playWay } = session;
  const round = roundOf(hole);
  const open = (name: 'review' | 'timing') => () => navigation.open({ name, id: hole.id });
  const openCard = () => navigation.open({ name: 'round', id: round!.id });
  const isRoundOver = round && scorecard.value?.next === undefined;

  if (hole.purpose.kind === 'lesson') {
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
      ) : 'day' in hole.purpose ? (
        <RestOfDay day={hole.purpose.day} />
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
