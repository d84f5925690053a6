import t from '#messages/review';
import { isError } from '../../../caddie/grade.ts';
import type { Report, ReviewedMove } from '../../../caddie/report.ts';
import { DRAW } from '../../../game/position.ts';
import { cardLabel, percent, signed } from '../../../game/words.ts';
import type { Hole } from '../../../play/hole.ts';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { moveLabel } from '../../words/names.ts';
import type { Stepper } from './board.tsx';

const nameOf = ({ move, card }: ReviewedMove) =>
  move === DRAW ? t.drawOf({ card: cardLabel(card) }) : cardLabel(card);
const luckOf = ({ move, luck }: ReviewedMove) =>
  move === DRAW ? t.luck({ points: signed(luck * 100) }) : '';

function lossText({ gradedBy, chanceLost, strokesLost }: ReviewedMove): string {
  return gradedBy === 'win'
    ? t.chanceLost({ points: Number((chanceLost * 100).toFixed(1)) })
    : t.strokesLost({ strokes: strokesLost.toFixed(1) });
}

function Grade({ entry: { grade, forced } }: { entry: ReviewedMove }) {
  return (
    <span class={`grade grade-${forced ? 'forced' : grade}`}>
      {t.grade[forced ? 'forced' : grade]()}
    </span>
  );
}

function TryAgain({ hole, step }: { hole: Hole; step: number }) {
  const { practise } = useSession();
  const toTable = useToTable();
  return <Button onClick={() => toTable(() => practise(hole, step))}>{t.retry()}</Button>;
}

/** The move about to be made on the board. */
export function Decision({ report, stepper }: { report: Report; stepper: Stepper }) {
  const { step, positions, moves } = stepper;
  const entry = report.moves[step];
  if (!entry) return <p class="decision muted">{step === moves.length ? t.end() : t.working()}</p>;
  const before = report.moves[step - 1]?.chance ?? report.openingChance;
  const [from, to] = [percent(before), percent(entry.chance)];
  return (
    <p class="decision" aria-live={stepper.isPlaying ? 'off' : 'polite'}>
      <strong>{t.move({ number: step + 1, name: nameOf(entry) })}</strong> <Grade entry={entry} />{' '}
      {t.chance({ same: from === to, about: !entry.exact, from, to })}{' '}
      {entry.grade !== 'best' &&
        t.better({
          loss: lossText(entry),
          draws: entry.best === DRAW,
          card: moveLabel(positions[step]!, entry.best),
        })}{' '}
      {entry.grade === 'trade-off' && t.tradeOff({ goal: entry.gradedBy })}
    </p>
  );
}

export function Errors({
  hole,
  report,
  stepper,
}: {
  hole: Hole;
  report: Report;
  stepper: Stepper;
}) {
  return (
    <ul class="errors">
      {report.moves.map(
        (entry, index) =>
          isError(entry.grade) && (
            <li key={index}>
              <button type="button" onClick={() => stepper.goTo(index)}>
                <Grade entry={entry} /> {t.move({ number: index + 1, name: nameOf(entry) })}{' '}
                <small>{lossText(entry)}</small>
              </button>
              <TryAgain hole={hole} step={index} />
            </li>
          ),
      )}
    </ul>
  );
}

export function MoveList({ report, stepper }: { report: Report; stepper: Stepper }) {
  return (
    <ol class="moves">
      {report.moves.map((entry, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={index === stepper.step && 'step'}
            onClick={() => stepper.goTo(index)}
          >
            <small>{index + 1}</small> <strong>{nameOf(entry)}</strong>{' '}
            <small>{luckOf(entry)}</small> <Grade entry={entry} />
          </button>
        </li>
      ))}
    </ol>
  );
}
