// What the result says beneath its headline: whether the deal could be cleared, and the small print.
import t from '#messages/result';
import { type Hole, startOf } from '../../../play/hole.ts';
import { hasPar, type Medal, parOf } from '../../../play/medals.ts';
import { isTimed } from '../../../play/modes.ts';
import { type Lesson, rivalOf } from '../../../play/purpose.ts';
import { type Result, resultOf } from '../../../play/result.ts';
import { roundOf, type Scorecard } from '../../../play/round.ts';
import type { Hindsight } from '../../../solver/hint.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
import { type Answer, useAnswer } from '../../ui/use-answer.ts';
import { lessonName, lessonWorth } from '../../words/coach.ts';
import { assistNames, resultText, roundTotal } from '../../words/names.ts';
import { toParByName } from '../../words/par.ts';
import { RunFigures } from './run-figures.tsx';
import { Scale } from './standings.tsx';
import type { RecordNews } from './use-record.ts';

function rivalRemark(hole: Hole): string | undefined {
  const rival = rivalOf(hole.purpose);
  return rival && t.friendRemark({ result: resultText(hole, resultOf(hole, rival)) });
}

function smallPrint(hole: Hole, card: Scorecard | undefined): string {
  const { assists, pauses, purpose, chosen } = hole;
  const round = roundOf(hole);
  return [
    rivalRemark(hole),
    round &&
      !round.course &&
      card &&
      t.roundSoFar({ isOver: card.next === undefined, total: roundTotal(round, card) }),
    assists.length > 0 && t.assisted({ assists: assistNames(assists), timed: isTimed(hole) }),
    pauses > 0 && isTimed(hole) && t.pauses({ count: pauses }),
    purpose.kind === 'practice' && t.practice(),
    chosen && t.pickedRemark(),
  ]
    .filter(Boolean)
    .join(' ');
}

function verdictText(hole: Hole, { score }: Result, { bestScore }: Hindsight): string {
  // Beside a time, a perfect score would read as a perfect time.
  const isPerfect = score === bestScore && !isTimed(hole);
  if (bestScore > 0) return t.unwinnable({ isPerfect });
  return score > 0 ? t.winnable() : isPerfect ? t.perfect() : '';
}

function lessonEnding(lesson: Lesson): string {
  return lesson === 'first'
    ? t.lessonDone()
    : t.habitLearnt({ name: lessonName(lesson), worth: lessonWorth(lesson) });
}

// The verdict on a hole that was given up would help whoever takes it back.
const isJudged = ({ status, purpose }: Hole) => status === 'finished' && purpose.kind !== 'lesson';

export function useHindsight(hole: Hole): Answer<Hindsight | undefined> {
  const { analyse } = usePage();
  return useAnswer(hole.log, async (signal) =>
    isJudged(hole)
      ? analyse((analysis) => analysis.hindsight(startOf(hole), hole.moves), {
          signal,
          urgent: true,
        })
      : undefined,
  );
}

interface Props {
  readonly hole: Hole;
  readonly record: RecordNews | undefined;
  readonly hindsight: Answer<Hindsight | undefined>;
  readonly medal: Medal | undefined;
}

export function Verdict({ hole, record, hindsight: { value, error }, medal }: Props) {
  const { session, navigation } = usePage();
  const result = resultOf(hole, hole);
  const lostAt = value?.lostAt ?? null;
  const remarks = smallPrint(hole, session.scorecard.value);
  const isRated = isJudged(hole) && hasPar(hole);
  return (
    <div class="verdict">
      {isTimed(hole) && <RunFigures holes={[hole]} />}
      {isRated && <Scale hole={hole} best={value?.bestScore} />}
      <p>
        {isRated && (
          <strong>
            {t.againstPar({
              medal: medal ?? 'none',
              toPar: toParByName(result.score - parOf(hole)),
            })}{' '}
          </strong>
        )}
        {record && <strong>{record.text} </strong>}
        {hole.purpose.kind === 'lesson' && lessonEnding(hole.purpose.lesson)}
        {value && verdictText(hole, result, value)}
        {isJudged(hole) && !value && (
          <span class="muted">{error ? t.noVerdict() : t.checking()}</span>
        )}
      </p>
      {rivalOf(hole.purpose) && (
        <Button kind="link" onClick={() => navigation.open({ name: 'friend-replay', id: hole.id })}>
          {t.watchFriend()}
        </Button>
      )}
      {lostAt !== null && !isTimed(hole) && (
        <Button kind="link" onClick={() => session.goBackBefore(lostAt)}>
          {t.goBack()} <small>{t.countsAsHelp()}</small>
        </Button>
      )}
      {remarks && <small>{remarks}</small>}
    </div>
  );
}
