import t from '#messages/deal';
import names from '#messages/names';
import { formatBoardCode } from '../../../game/board/code.ts';
import { parseBoard } from '../../../game/board/parse.ts';
import { openingOf, parseDealNumber } from '../../../game/deal.ts';
import { checkInputSize, GolfError } from '../../../game/errors.ts';
import type { Position } from '../../../game/position.ts';
import type { Rules } from '../../../game/rules.ts';
import { type Link, parseLink } from '../../../play/formats/link.ts';
import { dealGameOf, type Game, gameOf } from '../../../play/modes.ts';
import { Button, FileButton } from '../../ui/buttons.tsx';
import { useSession } from '../../ui/page.ts';
import { useDraft } from '../../ui/use-draft.ts';
import { useOutcome } from '../../ui/use-outcome.tsx';
import { useToTable } from '../../ui/use-to-table.ts';

function readBoard(board: string | Uint8Array, rules: Rules): Position {
  try {
    return parseBoard(board, { rules });
  } catch (error) {
    // The library's own message sends the reader to the command.
    if (error instanceof GolfError && error.code === 'stock-unknown')
      throw new GolfError(error.code, t.stockUnknown());
    throw error;
  }
}

function boardLink(board: string | Uint8Array, { mode, rules }: Game): Link {
  const position = readBoard(board, rules);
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
    const link = linkIn(text, dealGameOf(hole.value));
    setText('');
    await toTable(() => openLink(link));
  }

  async function openFile(file: File): Promise<void> {
    checkInputSize(file.size, 'board');
    const link = boardLink(new Uint8Array(await file.arrayBuffer()), dealGameOf(hole.value));
    await toTable(() => openLink(link));
  }

  return (
    <>
      <label class="field">
        {t.paste()}
        <textarea
          rows={7}
          spellcheck={false}
          autocapitalize="off"
          placeholder={t.example()}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {message}
      <div class="buttons">
        <Button kind="primary" onClick={() => run(openText)}>
          {t.play()}
        </Button>
        <FileButton onFile={(file) => run(() => openFile(file))}>{t.file()}</FileButton>
      </div>
      <p class="muted">{t.boardNote({ rules: names.rules[hole.value.rules]() })}</p>
    </>
  );
}
