import { Check } from 'lucide-preact';
import t from '#messages/speed';
import { milestoneOf, MILESTONES } from '../../../play/pace.ts';
import type { BestTimes as Tables } from '../../../play/statistics.ts';
import type { Summary } from '../../../play/summary.ts';
import { TableHead } from '../../ui/figures.tsx';
import { formatDate, formatExact } from '../../words/figures.ts';
import { milestoneName } from '../../words/names.ts';

function Times({ title, holes }: { title: string; holes: readonly Summary[] }) {
  if (holes.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <TableHead names={[t.figure.time(), t.deal(), t.pausesHead(), t.date()]} />
      <tbody>
        {holes.map(({ id, time, deal, pauses, at }) => (
          <tr key={id}>
            <th scope="row">{formatExact(time!)}</th>
            <td class="long">{deal}</td>
            <td>{pauses}</td>
            <td>{formatDate(at)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BestTimes({ best, firstSight, repeats }: Tables & { best: number }) {
  const reached = milestoneOf(best);
  return (
    <>
      <h3>{t.bestTimes()}</h3>
      <ul class="milestones" aria-label={t.milestones()}>
        {MILESTONES.map((time) => {
          const name = milestoneName(time);
          const isReached = reached !== undefined && reached <= time;
          return (
            <li key={name} class={isReached ? 'reached' : ''}>
              {isReached && <Check size={16} />} {name}
              <span class="visually-hidden">{t.milestone({ reached: isReached })}</span>
            </li>
          );
        })}
      </ul>
      <Times title={t.firstSight()} holes={firstSight} />
      <Times title={t.repeats()} holes={repeats} />
    </>
  );
}
