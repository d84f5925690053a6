// What a screen reader is told as things happen.
import t from '#messages/spoken';
import { cardMoved, DRAW, exposedCard, type Move, type Position } from '../../game/position.ts';
import type { Hole } from '../../play/hole.ts';
import { isTimed } from '../../play/modes.ts';
import { resultOf } from '../../play/result.ts';
import type { SessionEvent } from '../../session/events.ts';
import { describeWaste } from './board.ts';
import { formatTime } from './figures.ts';
import { cardName, holeDetail, holeName } from './names.ts';
import { noticeWords } from './notices.ts';

function describeMove(move: Move, after: Position): string {
  const card = cardName(after.waste.at(-1)!);
  if (move === DRAW) return t.drew({ card, left: after.stock.length });
  const next = exposedCard(after, move);
  return next ? t.uncovered({ card, next: cardName(next) }) : t.emptied({ card, column: move });
}

function withEnding(move: string, hole: Hole): string {
  if (hole.status !== 'finished') return move;
  const { score, time } = resultOf(hole, hole);
  if (time === null) return t.lost({ move, score });
  return (isTimed(hole) ? t.clearedIn : t.cleared)({ move, score, time: formatTime(time) });
}

function describeRefusal(move: Move, at: Position): string {
  const card = cardMoved(at, move);
  if (card) return t.noFit({ card: cardName(card), top: cardName(at.waste.at(-1)!) });
  return move === DRAW ? t.noStock() : t.noCard({ column: move });
}

/** `position` and `covered` are the table as the event left it. */
export function spokenFor(event: SessionEvent, position: Position, covered: boolean): string {
  switch (event.kind) {
    case 'shown':
      return t.shown({
        name: holeName(event.hole),
        detail: holeDetail(event.hole),
        state: covered ? t.hiddenUntilStart() : describeWaste(position),
      });
    case 'moved':
      return withEnding(describeMove(event.move, position), event.hole);
    case 'refused':
      return describeRefusal(event.move, position);
    case 'undone':
      return t.undone({ waste: describeWaste(position) });
    case 'noticed':
      return noticeWords(event.notice, position).text;
    default:
      return '';
  }
}
