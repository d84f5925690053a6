// Results to paste into a chat. They give no card or move away.
import t from '#messages/share';
import { cardsLeft } from '../../game/position.ts';
import { allAssists, type Assist, type Attempt } from '../../play/attempt.ts';
import { type Hole, setupOf, startOf } from '../../play/hole.ts';
import { isTimed } from '../../play/modes.ts';
import { replayOf } from '../../play/purpose.ts';
import { resultOf, standingOf } from '../../play/result.ts';
import { HOLE_PAR, type Round, roundOf, type Scorecard, scorecardOf } from '../../play/round.ts';
import { addressOf } from '../platform/sharing.ts';
import { assistNames, gameInFull, holeDetail, holeName, resultText, roundTotal } from './names.ts';

const SQUARES = 7;

function withAssists(result: string, assists: readonly Assist[]): string {
  return assists.length > 0 ? t.assisted({ result, assists: assistNames(assists) }) : result;
}

/**
 * The attempt to share, and its text. `onCard` are the holes of its round or day, if it has one:
 * only the attempt that stands there is shared under its plain name.
 */
export function sharedHole(
  hole: Hole,
  onCard: readonly Hole[],
): { attempt: Attempt; text: string } {
  const standing = standingOf(onCard.filter(({ deal }) => deal === hole.deal));
  const stands = standing?.hole.id === hole.id && !standing.conceded;
  const attempt = stands ? standing.ending : hole;
  const result = resultOf(hole, attempt);
  const share = result.cleared ? 1 : 1 - result.score / cardsLeft(startOf(hole));
  const green = Math.floor(SQUARES * share);
  const text = t.hole({
    name: holeName(stands ? hole : { ...hole, purpose: replayOf(hole.purpose) }),
    detail: holeDetail(hole),
    squares: '🟩'.repeat(green) + '⬜'.repeat(SQUARES - green) + (result.cleared ? '⛳' : ''),
    result: withAssists(resultText(hole, result), attempt.assists),
  });
  return { attempt, text };
}

function sharedRound(round: Round, card: Scorecard): string {
  const done = card.entries.filter((entry) => entry !== undefined);
  const squares = done.map(({ cleared, score }) =>
    cleared ? '⛳' : !isTimed(round) && score <= HOLE_PAR ? '🟩' : '⬜',
  );
  const total = roundTotal(round, card);
  return t.round({
    first: round.first,
    detail: gameInFull(round),
    squares: squares.join(''),
    result: withAssists(
      card.next === undefined ? total : t.partway({ total, holes: card.holesDone }),
      allAssists(...done.map(({ ending }) => ending.assists)),
    ),
  });
}

export function dealAddress(hole: Hole): string {
  return addressOf(
    hole.purpose.kind === 'daily' ? hole.purpose : { kind: 'deal', ...setupOf(hole) },
  );
}

/** What this hole has just finished: its round, its day or itself. An open one shares its cards. */
export function sharedText(hole: Hole, onCard: readonly Hole[]): string {
  const round = roundOf(hole);
  if (round)
    return `${sharedRound(round, scorecardOf(onCard))}\n${addressOf({ kind: 'round', ...round })}`;
  const text = hasResultToShare(hole) ? sharedHole(hole, onCard).text : t.invitation();
  return `${text}\n${dealAddress(hole)}`;
}

export const hasResultToShare = ({ status, purpose }: Hole): boolean =>
  status === 'finished' && purpose.kind !== 'practice';
