import { useState } from 'preact/hooks';
import {
  HOLE_PAR,
  PENALTY,
  type Round as Nine,
  roundOf,
  scorecardOf,
} from '../../../play/round.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage, useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatDate } from '../../words/figures.ts';
import { modeName, roundTotal, ruleSetName } from '../../words/names.ts';
import { ScorecardTable } from './scorecard.tsx';

const PAGE = 10;

function useCard(id: string) {
  const { records, outsideChanges } = useSession();
  return useAnswer(`${id} ${outsideChanges.value}`, async () => {
    const holes = await records.holesOfRound(id);
    const [latest] = holes;
    return { latest, round: latest && roundOf(latest), card: scorecardOf(holes) };
  }).value;
}

export function Round({ id }: { id: string }) {
  const { session, navigation } = usePage();
  const toTable = useToTable();
  const value = useCard(id);
  if (!value) return null;
  const { round, card, latest } = value;
  if (!round || !latest) return <p>That round is not in this browser.</p>;
  return (
    <>
      <p>
        <strong>{card.holesDone > 0 ? roundTotal(round, card) : 'On the first tee'}</strong>{' '}
        <span class="muted">
          · From deal {round.first} · {ruleSetName(round)}
        </span>
      </p>
      <ScorecardTable round={round} card={card} />
      <div class="buttons">
        {card.next === undefined ? (
          <Button
            kind="primary"
            onClick={() => toTable(() => session.startRound(round, round.first))}
          >
            Play this round again
          </Button>
        ) : (
          <Button kind="primary" onClick={() => toTable(() => session.continueRound(round))}>
            Continue
          </Button>
        )}
        <Button onClick={() => navigation.open({ name: 'share', id: latest.id })}>Share</Button>
      </div>
      <p class="muted">
        A hole’s first finish stands, and one conceded (C) scores its cards left. Circles are under
        par, squares over, and A is assisted. The caddie plays the same cards for strokes without
        peeking; the best score peeks. In speed play the times add up, and a hole not cleared (P)
        costs the time spent, {PENALTY.flat / 1000} seconds, and {PENALTY.perCard / 1000} more for
        each card left.
      </p>
    </>
  );
}

function RoundRow({ round }: { round: Nine }) {
  const { navigation } = usePage();
  const card = useCard(round.id)?.card;
  return (
    <li>
      <button type="button" onClick={() => navigation.open({ name: 'round', id: round.id })}>
        <span>
          <strong>Round {round.first}</strong>{' '}
          <small>
            {formatDate(round.startedAt)} · {modeName(round)} · {ruleSetName(round)}
          </small>
        </span>{' '}
        <span>
          {card && (card.next === undefined ? roundTotal(round, card) : `On hole ${card.next + 1}`)}
        </span>
      </button>
    </li>
  );
}

export function Rounds() {
  const { hole, records, outsideChanges, startRound } = useSession();
  const toTable = useToTable();
  const { value: rounds = [] } = useAnswer(outsideChanges.value, records.rounds);
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <p>
        Nine deals, par {HOLE_PAR} each. A new round is {modeName(hole.value).toLowerCase()}:{' '}
        {ruleSetName(hole.value).toLowerCase()}.
      </p>
      <Button kind="primary" onClick={() => toTable(() => startRound(hole.value))}>
        New round
      </Button>
      <ul class="rows">
        {rounds.slice(0, shown).map((round) => (
          <RoundRow key={round.id} round={round} />
        ))}
      </ul>
      {shown < rounds.length && <Button onClick={() => setShown(shown * 2)}>Show more</Button>}
    </>
  );
}
