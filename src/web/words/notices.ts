import names from '#messages/names';
import t from '#messages/notices';
import { cardsLeft, type Position } from '../../game/position.ts';
import type { Hole } from '../../play/hole.ts';
import type { Notice } from '../../session/messages.ts';

export interface NoticeWords {
  readonly text: string;
  /** The label of the button that accepts what the notice offers. */
  readonly offer?: string;
}

function replacedWords({ purpose, concession }: Hole, isRestart: boolean): NoticeWords {
  if (!concession) return { text: isRestart ? t.restarted() : t.newDeal(), offer: t.takeBack() };
  return {
    text: 'index' in purpose ? t.conceded({ number: purpose.index + 1 }) : t.firstAttemptStands(),
  };
}

export function noticeWords(notice: Notice, position: Position): NoticeWords {
  switch (notice.kind) {
    case 'question':
      return {
        text: t.question[notice.question]({ left: cardsLeft(position) }),
        offer: t.yes[notice.question](),
      };
    case 'replaced':
      return replacedWords(notice.left, notice.isRestart);
    case 'end-of-ladder':
      return { text: t.endOfLadder[notice.end]() };
    case 'searching':
      return { text: t.searching({ chosen: names.chosen[notice.chosen]() }) };
    case 'search-failed':
      return { text: t.searchFailed({ chosen: names.chosen[notice.chosen]() }) };
    case 'help-failed':
      return { text: t.helpFailed(notice), offer: t.tryAgain() };
    case 'bad-link':
      return { text: notice.cause };
    case 'damaged':
      return { text: t.damaged() };
    default:
      return { text: t.screenFailed() };
  }
}
