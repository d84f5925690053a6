import t from '#messages/deal';
import names from '#messages/names';
import { readBoard } from '../../../game/board/parse.ts';
import { parseDealNumber } from '../../../game/deal.ts';
import { type Link, parseLink } from '../../../play/formats/link.ts';
import { dealGameOf, type Game } from '../../../play/modes.ts';
import { cardsFromBoard } from '../../../play/real-cards.ts';
import { BoardField, boardLink } from '../../ui/board-field.tsx';
import { usePage } from '../../ui/page.ts';
import { useDraft } from '../../ui/use-draft.ts';
import { useRealCards } from '../../ui/use-real-cards.ts';
import { useToTable } from '../../ui/use-to-table.ts';
import { guessText } from '../../words/notices.ts';

function linkIn(text: string, game: Game): Link | null {
  const isNumber = /^\s*#?\d+\s*$/.test(text);
  return isNumber
    ? { kind: 'deal', ...game, deal: String(parseDealNumber(text)) }
    : parseLink(text);
}

export function Open() {
  const { session, navigation } = usePage();
  const toTable = useToTable();
  const { replace } = useRealCards();
  const [, setNote] = useDraft('cards-note');
  const game = dealGameOf(session.hole.value);

  async function open(input: string | Uint8Array): Promise<void> {
    const link = typeof input === 'string' && linkIn(input, game);
    if (link) return toTable(() => session.openLink(link));
    const board = readBoard(input);
    // The table would have to make up suits, or the stock's order.
    if (!board.suitsKnown || !board.orderKnown) {
      replace(cardsFromBoard(board, game.rules));
      setNote(board.guesses.map(guessText).join(' '));
      return navigation.open('cards');
    }
    await toTable(() =>
      session.openLink(boardLink({ rules: game.rules, ...board.piles }, game.mode)),
    );
    for (const guess of board.guesses) session.reportGuess(guess);
  }

  return (
    <>
      <BoardField draft="open" label={t.paste()} action={t.play()} onInput={open} />
      <p class="muted">{t.boardNote({ rules: names.rules[game.rules]() })}</p>
    </>
  );
}
