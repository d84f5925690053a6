import { useState } from 'preact/hooks';
import t from '#messages/rounds';
import ui from '#messages/ui';
import { gameOf, isTimed } from '../../../play/modes.ts';
import { PENALTY, type Round as Nine, roundOf, scorecardOf } from '../../../play/round.ts';
import { Button } from '../../ui/buttons.tsx';
import { usePage, useSession } from '../../ui/page.ts';
import { Row } from '../../ui/row.tsx';
import { ShareButton } from '../../ui/share-button.tsx';
import { useRecords } from '../../ui/use-records.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatDate } from '../../words/figures.ts';
import { gameInFull, listed, roundTotal } from '../../words/names.ts';
import { ScorecardTable } from './scorecard.tsx';

const PAGE = 10;

function useCard(id: string) {
  return useRecords(async (records) => {
    const holes = await records.holesOfRound(id);
    const [latest] = holes;
    return { latest, round: latest && roundOf(latest), card: scorecardOf(holes) };
  });
}

export function Round({ id }: { id: string }) {
  const session = useSession();
  const toTable = useToTable();
  const value = useCard(id);
  if (!value) return null;
  const { round, card, latest } = value;
  if (!round || !latest) return <p>{t.missing()}</p>;
  return (
    <>
      <div>
        <p class="headline">{card.holesDone > 0 ? roundTotal(round, card) : t.firstTee()}</p>
        <p class="muted">{listed(gameInFull(round), t.from({ deal: round.first }))}</p>
      </div>
      <ScorecardTable round={round} card={card} />
      <div class="buttons">
        {card.next === undefined ? (
          <Button
            kind="primary"
            onClick={() => toTable(() => session.startRound(round, round.first))}
          >
            {t.again()}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => toTable(() => session.continueRound(round))}>
            {t.continue()}
          </Button>
        )}
        <ShareButton hole={latest} />
      </div>
      <details>
        <summary>{t.key()}</summary>
        <p class="muted">
          {t.firstStands()}{' '}
          {isTimed(round)
            ? t.speedMarks({ flat: PENALTY.flat / 1000, perCard: PENALTY.perCard / 1000 })
            : t.strokeMarks()}
        </p>
      </details>
    </>
  );
}

function RoundRow({ round }: { round: Nine }) {
  const { navigation } = usePage();
  const card = useCard(round.id)?.card;
  return (
    <Row
      title={t.name(round)}
      detail={listed(formatDate(round.startedAt), gameInFull(round))}
      onClick={() => navigation.open({ name: 'round', id: round.id })}
    >
      {card &&
        (card.next === undefined ? roundTotal(round, card) : t.onHole({ number: card.next + 1 }))}
    </Row>
  );
}

export function Rounds() {
  const { hole, startRound } = useSession();
  const toTable = useToTable();
  const rounds = useRecords((records) => records.rounds()) ?? [];
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <p>{t.about({ game: gameInFull(gameOf(hole.value)) })}</p>
      <Button kind="primary" onClick={() => toTable(() => startRound(hole.value))}>
        {t.new()}
      </Button>
      <ul class="rows">
        {rounds.slice(0, shown).map((round) => (
          <RoundRow key={round.id} round={round} />
        ))}
      </ul>
      {shown < rounds.length && (
        <Button onClick={() => setShown(shown * 2)}>{ui.showMore()}</Button>
      )}
    </>
  );
}
