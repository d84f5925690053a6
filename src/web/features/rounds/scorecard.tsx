import names from '#messages/names';
import t from '#messages/rounds';
import { applyLine } from '../../../game/line.ts';
import { outcomeOf, scoreOf } from '../../../game/position.ts';
import { sum } from '../../../game/sum.ts';
import { type Hole, startOf } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import {
  type CardEntry,
  HOLE_PAR,
  parName,
  type Round,
  ROUND_HOLES,
  type Scorecard,
} from '../../../play/round.ts';
import type { Analyse } from '../../platform/analysis/client.ts';
import { TableHead } from '../../ui/figures.tsx';
import { usePage } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { formatDuration, formatScore } from '../../words/figures.ts';

/** By hole id. The caddie takes about a second a hole, so its scores are kept for the visit. */
const caddieScores = new Map<string, number>();
const bestScores = new Map<string, number>();

async function caddieScore(analyse: Analyse, played: Hole, signal: AbortSignal): Promise<number> {
  let position = startOf(played);
  while (outcomeOf(position) === 'playing') {
    const from = position;
    position = applyLine(from, await analyse((analysis) => analysis.caddieTurn(from), { signal }));
  }
  return scoreOf(position);
}

async function compare(
  analyse: Analyse,
  holes: readonly Hole[],
  signal: AbortSignal,
  redraw: (done: number) => void,
): Promise<number> {
  for (const played of holes.filter(({ id }) => !bestScores.has(id))) {
    bestScores.set(
      played.id,
      (await analyse((analysis) => analysis.solve(startOf(played)), { signal })).bestScore,
    );
  }
  for (const played of holes.filter(({ id }) => !caddieScores.has(id))) {
    redraw(caddieScores.size);
    caddieScores.set(played.id, await caddieScore(analyse, played, signal));
  }
  return caddieScores.size;
}

function Mark({ entry, isSpeed }: { entry: CardEntry; isSpeed: boolean }) {
  const { score, cost, cleared, conceded, assisted } = entry;
  const name = parName(score);
  return (
    <>
      {isSpeed ? formatDuration(cost) : <span class={`mark ${name}`}>{formatScore(score)}</span>}
      {!isSpeed && <span class="visually-hidden">, {names.toPar[name]()}</span>}
      <sup>{t.marks({ penalty: isSpeed && !cleared, conceded, assisted })}</sup>
    </>
  );
}

export function ScorecardTable({ round, card }: { round: Round; card: Scorecard }) {
  const { analyse } = usePage();
  const isSpeed = isTimed(round);
  const done = card.entries.flatMap((entry) => entry?.hole ?? []);
  const { error } = useAnswer<number>(done.map(({ id }) => id).join(), (signal, redraw) =>
    compare(analyse, isSpeed ? [] : done, signal, redraw),
  );
  const totalOf = (scores: Map<string, number>, holes = done) =>
    holes.every(({ id }) => scores.has(id))
      ? formatScore(sum(holes.map(({ id }) => scores.get(id)!)))
      : error
        ? '?'
        : '…';
  const show = isSpeed ? formatDuration : formatScore;
  let running = 0;
  return (
    <table class="scorecard">
      <TableHead
        names={[
          t.hole(),
          !isSpeed && t.par(),
          t.you(),
          t.total(),
          !isSpeed && t.caddie(),
          !isSpeed && t.best(),
        ]}
      />
      <tbody>
        {card.entries.map((entry, index) => (
          <tr key={index} class={index === card.next ? 'next' : ''}>
            <th scope="row">{index + 1}</th>
            {!isSpeed && <td>{HOLE_PAR}</td>}
            <td>{entry && <Mark entry={entry} isSpeed={isSpeed} />}</td>
            <td>{entry && show((running += entry.cost))}</td>
            {!isSpeed && <td>{entry && totalOf(caddieScores, [entry.hole])}</td>}
            {!isSpeed && <td>{entry && totalOf(bestScores, [entry.hole])}</td>}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t.all()}</th>
          {!isSpeed && <td>{HOLE_PAR * ROUND_HOLES}</td>}
          <td>{show(card.total)}</td>
          <td />
          {!isSpeed && <td>{totalOf(caddieScores)}</td>}
          {!isSpeed && <td>{totalOf(bestScores)}</td>}
        </tr>
      </tfoot>
    </table>
  );
}
