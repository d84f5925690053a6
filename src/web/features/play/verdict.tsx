// What the result says beneath its headline: whether the deal could be cleared, and the small print.
import t from '#messages/result';
import { type Hole, startOf } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { rivalOf } from '../../../play/purpose.ts';
import { type Result, resultOf } from '../../../play/result.ts';
import { roundOf, type Scorecard } from '../../../play/round.ts';
import type { Hindsight } from '../../../solver/hint.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { assistNames, resultText, roundTotal } from '../../words/names.ts';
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

function verdictText({ score }: Result, { bestScore }: Hindsight): string {
  if (bestScore > 0) return t.unwinnable({ best: bestScore, over: score - bestScore });
  return score > 0
    ? t.winnable()
    : t.bestClear({ spare: -bestScore, perfect: score === bestScore });
}

export function Verdict({ hole, record }: { hole: Hole; record: RecordNews | undefined }) {
  const { session, analyse } = usePage();
  // The verdict on a hole that was given up would help whoever takes it back.
  const isJudged = hole.status === 'finished' && hole.purpose.kind !== 'lesson';
  const { value, error } = useAnswer(hole.log, async (signal) =>
    isJudged
      ? analyse((analysis) => analysis.hindsight(startOf(hole), hole.moves), {
          signal,
          urgent: true,
        })
      : undefined,
  );
  const result = resultOf(hole, hole);
  const lostAt = value?.lostAt ?? null;
  const remarks = smallPrint(hole, session.scorecard.value);
  return (
    <div class="verdict">
      <p>
        {record && <strong>{record.text} </strong>}
        {hole.purpose.kind === 'lesson' && t.lessonDone()}
        {value && verdictText(result, value)}
        {isJudged && !value && <span class="muted">{error ? t.noVerdict() : t.checking()}</span>}
      </p>
      {lostAt !== null && (
        <Button kind="link" onClick={() => session.goBackBefore(lostAt)}>
          {t.goBackAssisted()}
        </Button>
      )}
      {remarks && <small>{remarks}</small>}
    </div>
  );
}
