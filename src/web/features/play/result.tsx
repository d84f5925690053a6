import { ChartLine, Share2, Table2, Timer } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../game/words.ts';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { milestoneOf } from '../../../play/pace.ts';
import { rivalOf } from '../../../play/purpose.ts';
import { recordTime, resultOf } from '../../../play/result.ts';
import { roundOf } from '../../../play/round.ts';
import type { Session } from '../../../session/session.ts';
import { usePage } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { formatDuration } from '../../words/figures.ts';
import { assistNames, milestoneName, roundTotal } from '../../words/names.ts';

/** A tap that was meant for the table must not land on a button that has just appeared. */
const STRAY_TAP = 450;

function recordRemark(finished: Hole, best: number | null | undefined): string | false {
  const time = recordTime(finished);
  if (time === null || best === undefined) return false;
  if (best !== null && time >= best) return `Your best is ${formatDuration(best)}.`;
  const milestone = milestoneOf(time);
  const isNew = milestone && (best === null || milestone !== milestoneOf(best));
  return `New personal best!${isNew ? ` Milestone: ${milestoneName(milestone).toLowerCase()}.` : ''}`;
}

function rivalRemark(finished: Hole): string | undefined {
  const rival = rivalOf(finished.purpose);
  const theirs = rival && resultOf(finished, rival);
  if (!theirs) return undefined;
  const isRace = isTimed(finished) && theirs.time !== null;
  return isRace
    ? `Your friend says ${formatDuration(theirs.time)}.`
    : `Your friend scored ${theirs.score}.`;
}

function remarks({ hole, scorecard, previousBest }: Session): string {
  const finished = hole.value;
  const { assists, pauses, purpose } = finished;
  const [round, card] = [roundOf(finished), scorecard.value];
  return [
    recordRemark(finished, previousBest.value),
    assists.length > 0 &&
      `Assisted: ${assistNames(assists)}${isTimed(finished) ? ', so it sets no best' : ''}.`,
    pauses > 0 && isTimed(finished) && `${counted(pauses, 'pause')}.`,
    purpose.kind === 'practice' && 'Practice sets no records.',
    rivalRemark(finished),
    round &&
      card &&
      `Round${card.next === undefined ? ' complete' : ''}: ${roundTotal(round, card)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function Result() {
  const { session, navigation, analyse } = usePage();
  const { hole, start, scorecard, dealNext, restart } = session;
  const finished = hole.value;
  const { score, time } = resultOf(finished, finished);
  const best = useAnswer(start.value, (signal) =>
    analyse((analysis) => analysis.solve(start.value), { signal, urgent: true }),
  );
  const [isArmed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), STRAY_TAP);
    return () => clearTimeout(timer);
  }, []);
  const round = roundOf(finished);
  const isGivenUp = finished.status === 'abandoned';
  const showsTime = isTimed(finished) && time !== null;
  const open = (name: 'review' | 'share' | 'timing') => () =>
    navigation.open({ name, id: finished.id });

  return (
    <div class={`note surface result ${isArmed ? '' : 'unarmed'}`}>
      <h2>
        {isGivenUp ? 'Given up' : time === null ? 'No more moves' : 'Cleared'}{' '}
        <span>{showsTime ? formatDuration(time) : `Score ${score}`}</span>
      </h2>
      <p>
        {showsTime && `Score ${score}. `}
        {isGivenUp
          ? ''
          : best.error
            ? 'The solver failed, so the best score is not known.'
            : `Best possible: ${best.value?.bestScore ?? '…'}.`}{' '}
        {remarks(session)}
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => dealNext()}>
          {scorecard.value?.next === undefined ? 'Next deal' : 'Next hole'}
        </button>
        <button type="button" class="button" onClick={() => restart()}>
          Play again
        </button>
      </div>
      <div class="buttons links">
        <button type="button" onClick={open('review')}>
          <ChartLine size={16} /> Review
        </button>
        <button type="button" onClick={open('share')}>
          <Share2 size={16} /> Share
        </button>
        {isTimed(finished) && (
          <button type="button" onClick={open('timing')}>
            <Timer size={16} /> Timing
          </button>
        )}
        {round && (
          <button type="button" onClick={() => navigation.open({ name: 'round', id: round.id })}>
            <Table2 size={16} /> Scorecard
          </button>
        )}
      </div>
    </div>
  );
}
