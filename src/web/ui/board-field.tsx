import t from '#messages/deal';
import { formatBoardCode } from '../../game/board/code.ts';
import { openingOf } from '../../game/deal.ts';
import { checkInputSize } from '../../game/errors.ts';
import type { Position } from '../../game/position.ts';
import type { Link } from '../../play/formats/link.ts';
import type { DealMode } from '../../play/modes.ts';
import { Button, FileButton } from './buttons.tsx';
import { useDraft } from './use-draft.ts';
import { useOutcome } from './use-outcome.tsx';

export function boardLink(position: Position, mode: DealMode): Link {
  return {
    kind: 'deal',
    mode,
    rules: position.rules,
    opening: openingOf(position),
    deal: formatBoardCode(position),
  };
}

interface Props {
  /** The name under which what is typed is kept. */
  readonly draft: string;
  readonly label: string;
  readonly action: string;
  readonly onInput: (input: string | Uint8Array) => Promise<void> | void;
}

/** Takes a board as text or as a file, and shows why if that is refused. */
export function BoardField({ draft, label, action, onInput }: Props) {
  const [text, setText] = useDraft(draft);
  const { run, message } = useOutcome();

  async function takeText(): Promise<void> {
    checkInputSize(text.length, 'board');
    await onInput(text);
    setText('');
  }

  async function takeFile(file: File): Promise<void> {
    checkInputSize(file.size, 'board');
    await onInput(new Uint8Array(await file.arrayBuffer()));
  }

  return (
    <div class="stack">
      <label class="field">
        {label}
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
        <Button kind="primary" onClick={() => run(takeText)}>
          {action}
        </Button>
        <FileButton onFile={(file) => run(() => takeFile(file))}>{t.file()}</FileButton>
      </div>
    </div>
  );
}
