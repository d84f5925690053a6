import names from '#messages/names';
import { formatBoardCode } from '../../../game/board/code.ts';
import { parseBoard } from '../../../game/board/parse.ts';
import { openingOf, parseDealNumber } from '../../../game/deal.ts';
import { checkInputSize } from '../../../game/errors.ts';
import { type Link, parseLink } from '../../../play/formats/link.ts';
import { type Game, gameOf } from '../../../play/modes.ts';
import { Button, FileButton } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useDraft } from '../../ui/use-draft.ts';
import { useOutcome } from '../../ui/use-outcome.tsx';
import { useToTable } from '../../ui/use-to-table.ts';

const EXAMPLE =
  'Stock: 3 10 9 2 3 A 7 3 5 8 K 7 A 5 10 J\nWaste: 2\nQ 5 2 4 6\n… and six more columns';

function boardLink(board: string | Uint8Array, { mode, rules }: Game): Link {
  const position = parseBoard(board, { rules });
  return {
    kind: 'deal',
    mode,
    rules,
    opening: openingOf(position),
    deal: formatBoardCode(position),
  };
}

function linkIn(text: string, game: Game): Link {
  checkInputSize(text.length, 'board');
  if (/^\s*#?\d+\s*$/.test(text))
    return { kind: 'deal', ...gameOf(game), deal: String(parseDealNumber(text)) };
  return parseLink(text) ?? boardLink(text, game);
}

export function Open() {
  const [text, setText] = useDraft('open');
  const { run, message } = useOutcome();
  const { hole, openLink } = useSession();
  const toTable = useToTable();

  async function openText(): Promise<void> {
    const link = linkIn(text, hole.value);
    setText('');
    await toTable(() => openLink(link));
  }

  async function openFile(file: File): Promise<void> {
    checkInputSize(file.size, 'board');
    const link = boardLink(new Uint8Array(await file.arrayBuffer()), hole.value);
    await toTable(() => openLink(link));
  }

  return (
    <>
      <label class="field">
        Paste a board, a link, a code or a deal number
        <textarea
          rows={9}
          spellcheck={false}
          autocapitalize="off"
          placeholder={EXAMPLE}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {message}
      <div class="buttons">
        <Button kind="primary" onClick={() => run(openText)}>
          Play
        </Button>
        <FileButton onFile={(file) => run(() => openFile(file))}>Open a board file</FileButton>
      </div>
      <p class="muted">
        A board has one column to a line, with the exposed card last. Suits are optional. It is
        played under the rules on the table now: {names.rules[hole.value.rules]().toLowerCase()}.
        Your present hole is parked, not lost.
      </p>
    </>
  );
}
