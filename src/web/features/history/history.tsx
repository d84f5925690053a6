import { useState } from 'preact/hooks';
import { counted } from '../../../game/words.ts';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { countsForRecords, resultOf } from '../../../play/result.ts';
import { isOver } from '../../../play/statistics.ts';
import { listedAt, type Summary } from '../../../play/summary.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatDate } from '../../words/figures.ts';
import { assistNames, holeName, modeName, resultText, ruleSetName } from '../../words/names.ts';

const PAGE = 30;

function details(past: Summary): string {
  const tags = [
    past.status === 'abandoned' && 'abandoned',
    past.assisted && 'assisted',
    past.chosen && `chosen: ${past.chosen}`,
    !countsForRecords(past) && 'no records',
  ];
  return [formatDate(past.at), modeName(past), ruleSetName(past), ...tags]
    .filter(Boolean)
    .join(' · ');
}

export function History() {
  const { session, navigation } = usePage();
  const { value: log } = useAnswer(session.outsideChanges.value, session.records.summaries);
  const [shown, setShown] = useState(PAGE);
  if (!log) return <p class="muted">Loading…</p>;
  const played = log.filter(isOver);
  if (played.length === 0)
    return (
      <p class="muted">Holes appear here once they are over, to replay, review or try again.</p>
    );
  return (
    <>
      <ul class="rows">
        {played
          .slice(-shown)
          .toReversed()
          .map((past) => (
            <li key={past.id}>
              <button type="button" onClick={() => navigation.open({ name: 'hole', id: past.id })}>
                <span>
                  <strong>{holeName(past)}</strong> <small>{details(past)}</small>
                </span>{' '}
                <span class={past.cleared ? 'won' : ''}>{resultText(past, past)}</span>
              </button>
            </li>
          ))}
      </ul>
      {shown < played.length && (
        <Button onClick={() => setShown(shown * 2)}>
          Show more of {counted(played.length, 'hole')}
        </Button>
      )}
    </>
  );
}

export function PastHole({ hole }: { hole: Hole }) {
  const { session, navigation } = usePage();
  const toTable = useToTable();
  const open = (name: 'replay' | 'review' | 'timing' | 'share') => () =>
    navigation.open({ name, id: hole.id });
  return (
    <>
      <p class="headline">{resultText(hole, resultOf(hole, hole))}</p>
      <p class="muted">
        {holeName(hole)}. {formatDate(listedAt(hole))}. {modeName(hole)}. {ruleSetName(hole)}.{' '}
        {counted(hole.moves.length, 'move')}, {counted(hole.undos, 'undo')},{' '}
        {counted(hole.pauses, 'pause')}.
        {hole.assists.length > 0 && ` Assisted: ${assistNames(hole.assists)}.`}
      </p>
      {hole.forks?.map((fork, index) => (
        <p key={index} class="muted">
          It was also played on elsewhere, which is kept and not counted:{' '}
          {resultText(hole, resultOf(hole, fork)).toLowerCase()}.
        </p>
      ))}
      <div class="buttons">
        <Button kind="primary" onClick={open('review')}>
          Review
        </Button>
        <Button onClick={open('replay')}>Replay</Button>
        {hole.status !== 'finished' && (
          <Button onClick={() => toTable(() => session.resumeHole(hole.id))}>Resume</Button>
        )}
        <Button onClick={() => toTable(() => session.playAgain(hole))}>Try again</Button>
        {isTimed(hole) && <Button onClick={open('timing')}>Timing</Button>}
        <Button onClick={open('share')}>Share</Button>
      </div>
    </>
  );
}
