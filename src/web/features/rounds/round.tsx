import { Eye } from 'lucide-preact';
import { useState } from 'preact/hooks';
import t from '#messages/rounds';
import ui from '#messages/ui';
import { isTimed } from '../../../play/modes.ts';
import { PENALTY, type Round as Stored, roundOf, scorecardOf } from '../../../play/round.ts';
import { starsFor } from '../../../play/tour.ts';
import { Button } from '../../ui/buttons.tsx';
import { Leaderboard } from '../../ui/leaderboard.tsx';
import { usePage, useSession } from '../../ui/page.ts';
import { Row } from '../../ui/row.tsx';
import { ShareButton } from '../../ui/share-button.tsx';
import { Stars } from '../../ui/stars.tsx';
import { useRecords } from '../../ui/use-records.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { formatDate } from '../../words/figures.ts';
import { gameInFull, kindName, listed, roundTotal } from '../../words/names.ts';
import { roundName } from '../../words/tour.ts';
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
  const { session, navigation } = usePage();
  const toTable = useToTable();
  const value = useCard(id);
  if (!value) return null;
  const { round, card, latest } = value;
  if (!round || !latest) return <p>{t.missing()}</p>;
  return (
    <>
      <div class="heading-row">
        <div>
          <p class="headline">{card.holesDone > 0 ? roundTotal(round, card) : t.firstTee()}</p>
          <p class="muted">{listed(roundName(round), !round.course && kindName(round))}</p>
        </div>
        {round.course && <Stars count={starsFor(round.course, card)} />}
      </div>
      {round.course && card.holesDone > 0 && <Leaderboard course={round.course} card={card} />}
      <ScorecardTable round={round} card={card} />
      <div class="buttons">
        {card.next === undefined ? (
          <Button kind="primary" onClick={() => toTable(() => session.replayRound(round))}>
            {t.again()}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => toTable(() => session.continueRound(round))}>
            {t.continue()}
          </Button>
        )}
        <ShareButton hole={latest} />
        {round.course && card.holesDone > 0 && (
          <Button
            icon={Eye}
            onClick={() =>
              navigation.open({
                name: 'computer-replay',
                id: card.entries.findLast(Boolean)!.hole.id,
              })
            }
          >
            {t.watch()}
          </Button>
        )}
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

function RoundRow({ round }: { round: Stored }) {
  const { navigation } = usePage();
  const card = useCard(round.id)?.card;
  return (
    <Row
      title={roundName(round)}
      detail={listed(formatDate(round.startedAt), !round.course && kindName(round))}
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
      <p>{t.about({ game: gameInFull(hole.value) })}</p>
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
