// Results to paste into a chat. They give no card or move away.
import t from '#messages/share';
import { cardsLeft } from '../../game/position.ts';
import { allAssists, type Assist, type Attempt } from '../../play/attempt.ts';
import { type Hole, startOf } from '../../play/hole.ts';
import { isTimed } from '../../play/modes.ts';
import { replayOf } from '../../play/purpose.ts';
import { resultOf, standingOf } from '../../play/result.ts';
import { HOLE_PAR, type Round, type Scorecard } from '../../play/round.ts';
import { assistNames, holeName, resultText, roundTotal, ruleSetName } from './names.ts';

const SQUARES = 7;

function withAssists(result: string, assists: readonly Assist[]): string {
  return assists.length > 0 ? t.assisted({ result, assists: assistNames(assists) }) : result;
}

/**
 * The attempt to share, and its text. `rivals` are the attempts at the same place on a card, if
 * the hole has one: only the one that stands there is shared under its plain name.
 */
export function sharedHole(
  hole: Hole,
  rivals: readonly Hole[],
): { attempt: Attempt; text: string } {
  const standing = standingOf(rivals);
  const stands = standing?.hole.id === hole.id && !standing.conceded;
  const attempt = stands ? standing.ending : hole;
  const result = resultOf(hole, attempt);
  const share = result.cleared ? 1 : 1 - result.score / cardsLeft(startOf(hole));
  const green = Math.floor(SQUARES * share);
  const text = t.hole({
    name: holeName(stands ? hole : { ...hole, purpose: replayOf(hole.purpose) }),
    ruleSet: ruleSetName(hole),
    squares: '🟩'.repeat(green) + '⬜'.repeat(SQUARES - green) + (result.cleared ? '⛳' : ''),
    result: withAssists(resultText(hole, result), attempt.assists),
  });
  return { attempt, text };
}

export function sharedRound(round: Round, card: Scorecard): string {
  const done = card.entries.filter((entry) => entry !== undefined);
  const squares = done.map(({ cleared, score }) =>
    cleared ? '⛳' : !isTimed(round) && score <= HOLE_PAR ? '🟩' : '⬜',
  );
  const total = roundTotal(round, card);
  return t.round({
    first: round.first,
    ruleSet: ruleSetName(round),
    squares: squares.join(''),
    result: withAssists(
      card.next === undefined ? total : t.partway({ total, holes: card.holesDone }),
      allAssists(...done.map(({ ending }) => ending.assists)),
    ),
  });
}
