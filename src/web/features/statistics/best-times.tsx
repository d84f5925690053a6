import { Check } from 'lucide-preact';
import { milestoneOf, MILESTONES } from '../../../play/pace.ts';
import type { BestTimes as Tables } from '../../../play/statistics.ts';
import type { Summary } from '../../../play/summary.ts';
import { TableHead } from '../../ui/figures.tsx';
import { formatDate, formatTime } from '../../words/figures.ts';
import { milestoneName } from '../../words/names.ts';

function Times({ title, holes }: { title: string; holes: readonly Summary[] }) {
  return (
    <>
      <h3>{title}</h3>
      {holes.length === 0 ? (
        <p class="muted">None yet.</p>
      ) : (
        <table aria-label={title}>
          <TableHead names={['Time', 'Deal', 'Pauses', 'Date']} />
          <tbody>
            {holes.map(({ id, time, deal, chosen, pauses, at }) => (
              <tr key={id}>
                <th scope="row">{formatTime(time!)}</th>
                <td>
                  {deal} {chosen && <small>({chosen})</small>}
                </td>
                <td>{pauses}</td>
                <td>{formatDate(at)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

export function BestTimes({ firstSight, repeats }: Tables) {
  const reached = milestoneOf(
    Math.min(firstSight[0]?.time ?? Infinity, repeats[0]?.time ?? Infinity),
  );
  return (
    <>
      <ul class="milestones" aria-label="Milestones">
        {MILESTONES.map((time) => {
          const name = milestoneName(time);
          const isReached = reached !== undefined && reached <= time;
          return (
            <li key={name} class={isReached ? 'reached' : ''}>
              {isReached && <Check size={16} />} {name}
              <span class="visually-hidden">{isReached ? ': reached' : ': not yet'}</span>
            </li>
          );
        })}
      </ul>
      <Times title="Best times at first sight" holes={firstSight} />
      <Times title="Best times on repeats" holes={repeats} />
    </>
  );
}
