// Results to paste into a chat. They give no card or move away.
import names from '#messages/names';
import t from '#messages/share';
import { cardsLeft } from '../../game/position.ts';
import { allAssists, type Attempt } from '../../play/attempt.ts';
import { attemptsOn, DAY_GAMES, gamesDone } from '../../play/daily.ts';
import { type Hole, isOutOfTime, setupOf, startOf } from '../../play/hole.ts';
import { parOf } from '../../play/medals.ts';
import { isTimed } from '../../play/modes.ts';
import { dayOfPurpose, replayOf } from '../../play/purpose.ts';
import { resultOf, standingOf } from '../../play/result.ts';
import { type Round, roundOf, type Scorecard, scorecardOf } from '../../play/round.ts';
import { starsFor } from '../../play/tour.ts';
import { addressOf } from '../platform/sharing.ts';
import { dayResult, withAssists } from './day.ts';
import { formatDay } from './figures.ts';
import { holeDetail, holeName, kindName, roundTotal } from './names.ts';
import { resultWithPar } from './par.ts';
import { sharedSprint } from './speed.ts';
import { roundName } from './tour.ts';

const SQUARES = 7;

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
    result: withAssists(resultWithPar(hole, result), attempt.assists),
  });
  return { attempt, text };
}

function sharedRound(round: Round, card: Scorecard): string {
  const done = card.entries.filter((entry) => entry !== undefined);
  const squares = done.map(({ hole, cleared, score }) =>
    cleared ? '⛳' : !isTimed(round) && score <= parOf(hole) ? '🟩' : '⬜',
  );
  const total = roundTotal(round, card);
  return t.round({
    name: roundName(round),
    detail: round.course ? '⭐'.repeat(starsFor(round.course, card)) || t.tour() : kindName(round),
    squares: squares.join(''),
    result: withAssists(
      card.next === undefined ? total : t.partway({ total, holes: card.holesDone }),
      allAssists(...done.map(({ ending }) => ending.assists)),
    ),
  });
}

const DAY_SIGNS = { relaxed: '☀️', classic: '⛳', puzzle: '🧩' };

/** Only the results that stand, whichever attempt is on the table. */
function sharedDay(day: string, holes: readonly Hole[]): string {
  const lines = DAY_GAMES.flatMap((game) => {
    const result = dayResult(attemptsOn(holes, day, game));
    return result ? t.dayGame({ sign: DAY_SIGNS[game], game: names.way[game](), result }) : [];
  });
  return [t.day({ day: formatDay(day) }), ...lines, addressOf({ kind: 'daily', day })].join('\n');
}

export function dealAddress(hole: Hole): string {
  if (hole.purpose.kind === 'sprint')
    return addressOf({ kind: 'sprint', first: hole.purpose.first });
  return addressOf(
    hole.purpose.kind === 'daily' || hole.purpose.kind === 'puzzle'
      ? hole.purpose
      : { kind: 'deal', ...setupOf(hole), chosen: hole.chosen },
  );
}

/** What this hole has just finished: its round, its day or itself. An open one shares its cards. */
export function sharedText(hole: Hole, onCard: readonly Hole[]): string {
  if (hole.purpose.kind === 'sprint')
    return isOutOfTime(hole)
      ? sharedSprint(hole.purpose, onCard)
      : `${t.invitation()}\n${dealAddress(hole)}`;
  const round = roundOf(hole);
  if (round)
    return `${sharedRound(round, scorecardOf(onCard))}\n${addressOf({ kind: 'round', ...round })}`;
  const day = dayOfPurpose(hole.purpose);
  if (day && gamesDone(onCard, day).length > 0) return sharedDay(day, onCard);
  const text = hasResultToShare(hole) ? sharedHole(hole, onCard).text : t.invitation();
  return `${text}\n${dealAddress(hole)}`;
}

export const hasResultToShare = ({ status, purpose }: Hole): boolean =>
  status === 'finished' && !['practice', 'exercise', 'sprint'].includes(purpose.kind);
