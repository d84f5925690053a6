// One name for each of the game's things, the same on every screen.
import t from '#messages/names';
import { isBoardCode } from '../../game/board/code.ts';
import { type Card, rankOf, RANKS, suitOf } from '../../game/cards.ts';
import { cardMoved, DRAW, type Move, type Position } from '../../game/position.ts';
import type { RuleSet } from '../../game/rules.ts';
import { cardLabel, signed } from '../../game/words.ts';
import type { Assist } from '../../play/attempt.ts';
import type { Hole } from '../../play/hole.ts';
import { type Game, isTimed } from '../../play/modes.ts';
import { isReplay } from '../../play/purpose.ts';
import type { Result } from '../../play/result.ts';
import { HOLE_PAR, ROUND_HOLES, type Scorecard } from '../../play/round.ts';
import { formatDuration } from './figures.ts';

export function rankName(rank: number, count = 1): string {
  return (count === 1 ? t.rank : t.ranks)({ rank: RANKS[rank]! });
}

export function cardName(card: Card): string {
  return t.card({ rank: rankName(rankOf(card)), suit: suitOf(card) });
}

export function moveLabel(at: Position, move: Move): string {
  return move === DRAW ? t.draw() : cardLabel(cardMoved(at, move)!);
}

export const modeName = ({ mode }: Pick<Game, 'mode'>): string => t.mode[mode]();

export function ruleSetName({ rules, opening }: RuleSet): string {
  return t.ruleSet({ rules: t.rules[rules](), opening });
}

export function assistNames(assists: readonly Assist[]): string {
  return assists.map((assist) => t.assist[assist]()).join(', ');
}

export function milestoneName(time: number): string {
  return t.milestone({ seconds: String(time / 1000) });
}

type Named = Pick<Hole, 'deal' | 'purpose'>;

function firstName({ deal, purpose }: Named): string {
  switch (purpose.kind) {
    case 'round':
      return t.hole.round({ number: purpose.index + 1, holes: ROUND_HOLES });
    case 'daily':
      return t.hole.daily(purpose);
    case 'free':
      return isBoardCode(deal) ? t.hole.board() : t.hole.free({ deal });
    default:
      return t.hole[purpose.kind]();
  }
}

export function holeName(hole: Named): string {
  const name = firstName(hole);
  return isReplay(hole.purpose) ? t.hole.replay({ name }) : name;
}

export function resultText(game: Pick<Game, 'mode'>, { score, time }: Result): string {
  if (time === null) return t.cardsLeft({ count: score });
  return isTimed(game) ? t.clearedIn({ time: formatDuration(time) }) : t.clearedWith({ score });
}

export function roundTotal(round: Game, { total, holesDone }: Scorecard): string {
  if (isTimed(round)) return formatDuration(total);
  const overPar = total - HOLE_PAR * holesDone;
  return t.roundScore({ total, level: overPar === 0, overPar: signed(overPar) });
}
