import t from '#messages/history';
import names from '#messages/names';
import { parseLine, positionsAlong } from '../../../game/line.ts';
import { sum } from '../../../game/sum.ts';
import { signed } from '../../../game/words.ts';
import { type Hole, startOf } from '../../../play/hole.ts';
import { type Phase, SPLIT_CARDS, splitsOf, timeSpent } from '../../../play/pace.ts';
import { BarChart } from '../../ui/charts.tsx';
import { TableHead, Tiles } from '../../ui/figures.tsx';
import { useSession } from '../../ui/page.ts';
import { formatDuration } from '../../words/figures.ts';
import { moveLabel } from '../../words/names.ts';

const PHASES: readonly Phase[] = ['opening', 'scanning', 'chaining', 'drawing'];

function Splits({ hole }: { hole: Hole }) {
  const session = useSession();
  const rival = hole.id === session.hole.value.id ? session.ghost.value : undefined;
  const theirs = rival && splitsOf(rival.trace);
  return (
    <table>
      <TableHead names={[t.cards(), t.time(), t.split(), rival && names.ghost[rival.of]()]} />
      <tbody>
        {splitsOf(hole).map(
          (time, index, all) =>
            time !== undefined && (
              <tr key={index}>
                <th scope="row">{(index + 1) * SPLIT_CARDS}</th>
                <td>{formatDuration(time)}</td>
                <td>{formatDuration(time - (all[index - 1] ?? 0))}</td>
                {theirs && (
                  <td>
                    {theirs[index] === undefined ? '–' : signed((time - theirs[index]) / 1000, 1)}
                  </td>
                )}
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

export function Timing({ hole }: { hole: Hole }) {
  const spent = timeSpent(hole);
  const positions = positionsAlong(startOf(hole), hole.moves);
  const moves = parseLine(hole.moves).map((move, index) => moveLabel(positions[index]!, move));
  const total = (phase: Phase) =>
    sum(spent.filter((step) => step.phase === phase).map(({ wait }) => wait));
  const slowest = [...spent.entries()].toSorted(([, a], [, b]) => b.wait - a.wait).slice(0, 3);
  return (
    <>
      <Tiles figures={PHASES.map((phase) => [t.phase[phase](), formatDuration(total(phase))])} />
      <h3>{t.waits()}</h3>
      <BarChart
        label={t.waits()}
        bars={spent.map(({ wait, phase }, index) => ({
          name: String(index + 1),
          value: wait / 1000,
          isMarked: phase !== 'drawing',
        }))}
      />
      <p class="muted">
        {t.longest({
          waits: slowest
            .map(([index, { wait }]) =>
              t.wait({ time: formatDuration(wait), number: index + 1, move: moves[index]! }),
            )
            .join(', '),
        })}
      </p>
      <Splits hole={hole} />
    </>
  );
}
