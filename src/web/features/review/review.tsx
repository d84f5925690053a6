import { useMemo, useState } from 'preact/hooks';
import t from '#messages/review';
import { isError } from '../../../caddie/grade.ts';
import { type Assessment, type Goal, GOALS } from '../../../caddie/odds.ts';
import { accountOf, type Report, reportOn, turnsOf } from '../../../caddie/report.ts';
import type { Position } from '../../../game/position.ts';
import { type Hole, startOf } from '../../../play/hole.ts';
import { roundOf } from '../../../play/round.ts';
import { Button } from '../../ui/buttons.tsx';
import { Choices } from '../../ui/choices.tsx';
import { type Page, usePage } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { timesInHundred } from '../../words/figures.ts';
import { goalName, scoreText } from '../../words/names.ts';
import { Board, type Stepper, Transport, useStepper } from './board.tsx';
import { Decision, Errors, MoveList } from './decisions.tsx';
import { Graph } from './graph.tsx';

function summaryOf(report: Report, end: Position): string {
  const { ending, luck, givenAway } = accountOf(report, end);
  if (ending === 'hopeless') return t.hopeless();
  const [opening, now] = [timesInHundred(report.openingChance), timesInHundred(report.result)];
  return t.summary({ opening, unlucky: luck < 0, luck: Math.abs(luck), givenAway, ending, now });
}

async function assessHole(
  { session, analyse }: Page,
  hole: Hole,
  start: Position,
  signal: AbortSignal,
  report: (sofar: Assessment[]) => void,
): Promise<Assessment[]> {
  const assessments: Assessment[] = [];
  for (const { view, chain } of turnsOf(start, hole.moves)) {
    assessments.push(await analyse((analysis) => analysis.assess(view, chain), { signal }));
    report([...assessments]);
  }
  const { luck, skill } = reportOn(start, hole.moves, assessments, 'win');
  if (hole.status !== 'open') await session.noteReview(hole, { luck, skill });
  return assessments;
}

function Hindsight({ hole, stepper }: { hole: Hole; stepper: Stepper }) {
  const { navigation, analyse } = usePage();
  const { value, error } = useAnswer(hole, (signal) =>
    analyse((analysis) => analysis.hindsight(stepper.start, hole.moves), { signal, urgent: true }),
  );
  if (!value) return <p class="muted">{error ?? t.working()}</p>;
  const { winnable, bestScore, lostAt } = value;
  const say = !winnable ? t.neverWinnable : lostAt === null ? t.winnable : t.lostAt;
  return (
    <>
      <p>{say({ best: scoreText(bestScore).toLowerCase(), lostAt: lostAt ?? 0 })}</p>
      <div class="buttons">
        {lostAt !== null && (
          <Button onClick={() => stepper.goTo(lostAt - 1)}>{t.showMove({ number: lostAt })}</Button>
        )}
        <Button onClick={() => navigation.open({ name: 'best-line', id: hole.id })}>
          {t.watchBest()}
        </Button>
      </div>
    </>
  );
}

export function Review({ hole }: { hole: Hole }) {
  const page = usePage();
  const start = useMemo(() => startOf(hole), [hole]);
  const stepper = useStepper(start, hole.moves);
  const [goal, setGoal] = useState<Goal>(roundOf(hole) ? 'strokes' : 'win');
  const { value: assessments, error } = useAnswer<Assessment[]>(hole, (signal, report) =>
    assessHole(page, hole, start, signal, report),
  );
  const report = useMemo(
    () => assessments && reportOn(start, hole.moves, assessments, goal),
    [start, hole, assessments, goal],
  );
  const isComplete = report?.moves.length === hole.moves.length;
  const entry = report?.moves[stepper.step];

  return (
    <div class="review">
      <div class="review-board">
        <Board
          stepper={stepper}
          recommended={entry && entry.grade !== 'best' ? entry.best : undefined}
        />
        <Graph report={report} stepper={stepper} />
        <Transport stepper={stepper} />
      </div>
      <div class="stack">
        {report && <Decision report={report} stepper={stepper} />}
        <p class="callout summary">
          {isComplete
            ? summaryOf(report, stepper.positions.at(-1)!)
            : error
              ? t.failed({ error })
              : t.reviewing()}
        </p>
        <div class="setting">
          <span>{t.gradedBy()}</span>
          <Choices
            label={t.goal()}
            value={goal}
            options={GOALS}
            nameOf={goalName}
            onChange={setGoal}
          />
        </div>
        {report && <Errors hole={hole} report={report} stepper={stepper} />}
        {isComplete && !report.moves.some(({ grade }) => isError(grade)) && <p>{t.noErrors()}</p>}
        <h3>{t.hindsight()}</h3>
        <Hindsight hole={hole} stepper={stepper} />
        <h3>{t.everyMove()}</h3>
        {report && <MoveList report={report} stepper={stepper} />}
      </div>
    </div>
  );
}
