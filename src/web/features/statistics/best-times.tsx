import { Check } from 'lucide-preact';
import names from '#messages/names';
import t from '#messages/statistics';
import { milestoneOf, MILESTONES } from '../../../play/pace.ts';
import type { BestTimes as Tables } from '../../../play/statistics.ts';
import type { Summary } from '../../../play/summary.ts';
import { TableHead } from '../../ui/figures.tsx';
import { formatDate, formatDuration } from '../../words/figures.ts';
import { milestoneName } from '../../words/names.ts';

function Times({ title, holes }: { title: string; holes: readonly Summary[] }) {
  if (holes.length === 0) return null;
  return (
    <table>
      <caption>{title}</caption>
      <TableHead names={[t.time(), t.deal(), t.pauses(), t.date()]} />
      <tbody>
        {holes.map(({ id, time, deal, chosen, pauses, at }) => (
          <tr key={id}>
            <th scope="row">{formatDuration(time!)}</th>
            <td>
              {deal} {chosen && <small>{names.pickedDeal()}</small>}
            </td>
            <td>{pauses}</td>
            <td>{formatDate(at)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function BestTimes({ name: game, firstSight, repeats }: Tables & { name: string }) {
  const reached = milestoneOf(
    Math.min(firstSight[0]?.time ?? Infinity, repeats[0]?.time ?? Infinity),
  );
  return (
    <>
      <h3>{t.bestTimes({ name: game })}</h3>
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
