import { type ReadonlySignal, useComputed } from '@preact/signals';
import {
  Eye,
  FlagTriangleRight,
  type LucideIcon,
  Plus,
  Redo2,
  RotateCcw,
  SkipForward,
  Undo2,
} from 'lucide-preact';
import { useSession } from '../../ui/page.ts';

interface ToolProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly tip: string;
  readonly run: () => void;
  readonly enabled?: ReadonlySignal<boolean>;
}

// `aria-disabled`, since a disabled button would drop the keyboard's focus.
function Tool({ icon: Icon, name, tip, run, enabled }: ToolProps) {
  const disabled = useComputed(() => enabled?.value === false);
  return (
    <button type="button" title={tip} aria-disabled={disabled} onClick={() => run()}>
      <Icon size={22} />
      <span>{name}</span>
    </button>
  );
}

export function Toolbar() {
  const { can, scorecard, dealNext, restart, undo, redo, askHint, askCaddie } = useSession();
  return (
    <nav class="toolbar" aria-label="Actions">
      {scorecard.value?.next !== undefined ? (
        <Tool
          icon={SkipForward}
          name="Next hole"
          tip="Next hole, conceding this one if it is unfinished (N)"
          run={dealNext}
        />
      ) : (
        <Tool icon={Plus} name="New deal" tip="New deal (N)" run={dealNext} />
      )}
      <Tool icon={RotateCcw} name="Restart" tip="Start this deal again (R)" run={restart} />
      <Tool icon={Undo2} name="Undo" tip="Undo (U)" run={undo} enabled={can.undo} />
      <Tool icon={Redo2} name="Redo" tip="Redo (Ctrl+Shift+Z)" run={redo} enabled={can.redo} />
      <Tool
        icon={Eye}
        name="Hint"
        tip="The best move, peeking at the stock (H)"
        run={askHint}
        enabled={can.askHint}
      />
      <Tool
        icon={FlagTriangleRight}
        name="Caddie"
        tip="The best odds, without peeking (C)"
        run={askCaddie}
        enabled={can.askCaddie}
      />
    </nav>
  );
}
