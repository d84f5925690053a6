// Where a result stands: against par, the computer players or the week.
import t from '#messages/result';
import type { Hole } from '../../../play/hole.ts';
import { parOf } from '../../../play/medals.ts';
import { dayOfPurpose } from '../../../play/purpose.ts';
import { resultOf } from '../../../play/result.ts';
import { starsFor } from '../../../play/tour.ts';
import { Leaderboard } from '../../ui/leaderboard.tsx';
import { useSession } from '../../ui/page.ts';
import { Stars } from '../../ui/stars.tsx';
import { useRecords } from '../../ui/use-records.ts';
import { Week } from '../../ui/week.tsx';
import { formatScore } from '../../words/figures.ts';

export function Scale({ hole, best }: { hole: Hole; best: number | undefined }) {
  const figures = [
    [t.scale.best(), best],
    [t.scale.you(), resultOf(hole, hole).score],
    [t.scale.par(), parOf(hole)],
  ] as const;
  return (
    <dl class="scale">
      {figures.map(([name, score]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{score === undefined ? '…' : formatScore(score)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Stamps() {
  return <Week holes={useRecords((records) => records.dailyHoles()) ?? []} />;
}

export function Standings({ hole: { purpose } }: { hole: Hole }) {
  const card = useSession().scorecard.value;
  if (dayOfPurpose(purpose)) return <Stamps />;
  if (purpose.kind !== 'course' || !card) return null;
  return (
    <>
      <Leaderboard course={purpose.course} card={card} />
      {card.next === undefined && <Stars count={starsFor(purpose.course, card)} />}
    </>
  );
}
