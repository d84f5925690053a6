import { useRef, useState } from 'preact/hooks';
import { formatBoard } from '../../../game/board/format.ts';
import { type Hole, positionOf, setupOf } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { roundOf, scorecardOf } from '../../../play/round.ts';
import { addressOf, copyFrom, isLocalOnly, openShareSheet } from '../../platform/sharing.ts';
import { Button } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useOutcome } from '../../ui/use-outcome.tsx';
import { sharedHole, sharedRound } from '../../words/shared-results.ts';

function Shareable({ label, text, rows = 2 }: { label: string; text: string; rows?: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const { run, message } = useOutcome();
  return (
    <div class="stack" role="group" aria-label={label}>
      <label class="field">
        {label}
        <textarea ref={field} readOnly rows={rows} value={text} />
      </label>
      <div class="buttons">
        {'share' in navigator && (
          <Button kind="primary" onClick={() => run(() => openShareSheet(text))}>
            Share
          </Button>
        )}
        <Button onClick={() => run(() => copyFrom(field.current!))}>Copy</Button>
        {message}
      </div>
    </div>
  );
}

/** A board lists the stock, so seeing it is an assist for every hole still open on those cards. */
function BoardText({ hole }: { hole: Hole }) {
  const { records, revealBoard } = useSession();
  const { value: open } = useAnswer(hole, () => records.stillOpenOn(hole));
  const [isShown, setShown] = useState(false);
  const position = positionOf(hole.status === 'open' ? hole : { ...hole, moves: '' });
  if (isShown) return <Shareable label="The board as text" text={formatBoard(position)} rows={9} />;
  if (!open) return null;
  return (
    <>
      {open.length > 0 && (
        <p class="muted">
          The board as text lists the stock in order, so it counts as an assist
          {open.some(isTimed) && ', and this hole would set no best time'}.
        </p>
      )}
      <Button onClick={() => revealBoard(hole).then(() => setShown(true))}>
        Show the board to copy
      </Button>
    </>
  );
}

export function Share({ hole }: { hole: Hole }) {
  const { records } = useSession();
  const { purpose } = hole;
  const [setup, round] = [setupOf(hole), roundOf(hole)];
  const { value: onCard } = useAnswer(hole, () => records.onSameCard(hole));
  if (!onCard) return null;
  const dealAddress = addressOf(purpose.kind === 'daily' ? purpose : { kind: 'deal', ...setup });
  const { attempt, text } = sharedHole(
    hole,
    onCard.filter(({ deal }) => deal === hole.deal),
  );
  const isShareable = hole.status === 'finished' && purpose.kind !== 'practice';
  return (
    <>
      {isLocalOnly && (
        <p class="callout">
          This game runs only on your computer, so a link to it would not open for anyone else. Send
          a code instead: any copy of the game takes it under “Open a board or link”.
        </p>
      )}
      {isShareable && (
        <>
          <Shareable
            label="Your result, with no spoilers"
            rows={4}
            text={`${text}\n${dealAddress}`}
          />
          <Shareable
            label="This hole with your moves and times, to race or watch"
            rows={3}
            text={addressOf({ kind: 'hole', ...setup, attempt })}
          />
        </>
      )}
      {round && (
        <Shareable
          label="This round"
          rows={4}
          text={`${sharedRound(round, scorecardOf(onCard))}\n${addressOf({ kind: 'round', ...round })}`}
        />
      )}
      <Shareable label="This deal" text={dealAddress} />
      <BoardText hole={hole} />
    </>
  );
}
