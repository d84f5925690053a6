import t from '#messages/review';
import { isError } from '../../../caddie/grade.ts';
import type { Report, ReviewedMove } from '../../../caddie/report.ts';
import { DRAW } from '../../../game/position.ts';
import { capitalised, cardLabel, percent, signed } from '../../../game/words.ts';
import type { Hole } from '../../../play/hole.ts';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { moveLabel } from '../../words/names.ts';
import type { Stepper } from './board.tsx';

const nameOf = ({ move, card }: ReviewedMove) =>
  `${move === DRAW ? 'Draw ' : ''}${cardLabel(card)}`;
const luckOf = ({ move, luck }: ReviewedMove) =>
  move === DRAW ? `luck ${signed(luck * 100)}` : '';

function lossText({ gradedBy, chanceLost, strokesLost }: ReviewedMove): string {
  return gradedBy === 'win'
    ? t.chanceLost({ points: (chanceLost * 100).toFixed(1) })
    : t.strokesLost({ strokes: strokesLost.toFixed(2) });
}

function Grade({ entry: { grade, forced } }: { entry: ReviewedMove }) {
  return (
    <span class={`grade grade-${forced ? 'forced' : grade}`}>
      {forced ? 'Forced' : capitalised(grade)}
    </span>
  );
}

function TryAgain({ hole, step }: { hole: Hole; step: number }) {
  const { practise } = useSession();
  const toTable = useToTable();
  return <Button onClick={() => toTable(() => practise(hole, step))}>Try again from here</Button>;
}

/** The move about to be made on the board. */
export function Decision({ report, stepper }: { report: Report; stepper: Stepper }) {
  const { step, positions, moves } = stepper;
  const entry = report.moves[step];
  if (!entry)
    return (
      <p class="decision muted">
        {step === moves.length ? 'The end of the hole.' : 'Working it out…'}
      </p>
    );
  const before = report.moves[step - 1]?.chance ?? report.openingChance;
  const [from, to, about] = [percent(before), percent(entry.chance), entry.exact ? '' : 'about '];
  const otherGoal = entry.gradedBy === 'win' ? 'for strokes' : 'for winning';
  return (
    <p class="decision" aria-live={stepper.isPlaying ? 'off' : 'polite'}>
      <strong>
        Move {step + 1}: {nameOf(entry)}
      </strong>{' '}
      <Grade entry={entry} />{' '}
      {from === to ? `Chance stays at ${about}${to}` : `Chance goes from ${about}${from} to ${to}`}
      {entry.move === DRAW && `, ${luckOf(entry)}`}.{' '}
      {entry.grade !== 'best' &&
        `${lossText(entry)}; the caddie would ${entry.best === DRAW ? 'draw' : `play the ${moveLabel(positions[step]!, entry.best)}`}.`}
      {entry.grade === 'trade-off' && ` Yours is the best move ${otherGoal}.`}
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
                <Grade entry={entry} /> Move {index + 1}: {nameOf(entry)}{' '}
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
