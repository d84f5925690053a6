import type { ReadonlySignal } from '@preact/signals';
import {
  FlagTriangleRight,
  Lightbulb,
  type LucideIcon,
  Plus,
  Redo2,
  RotateCcw,
  SkipForward,
  Undo2,
} from 'lucide-preact';
import t from '#messages/play';
import { useSession } from '../../ui/page.ts';
import { useLagging } from '../../ui/use-lagging.ts';

interface ToolProps {
  readonly icon: LucideIcon;
  readonly name: 'new' | 'next' | 'restart' | 'undo' | 'redo' | 'hint' | 'caddie';
  readonly run: () => void;
  readonly enabled?: ReadonlySignal<boolean>;
}

// `aria-disabled`, since a disabled button would drop the keyboard's focus.
function Tool({ icon: Icon, name, run, enabled }: ToolProps) {
  const disabled = useLagging(() => enabled?.value === false);
  const isRepeatable = name === 'undo' || name === 'redo';
  return (
    <button
      type="button"
      class={`tool-${name}`}
      title={t.tip[name]()}
      aria-disabled={disabled}
      data-once={isRepeatable ? undefined : ''}
      onClick={() => run()}
    >
      <Icon size={22} />
      <span>{t.tool[name]()}</span>
    </button>
  );
}

export function Toolbar() {
  const { can, scorecard, dealNext, restart, undo, redo, askHint, askCaddie } = useSession();
  const isInRound = scorecard.value?.next !== undefined;
  return (
    <nav class="toolbar" aria-label={t.actions()}>
      <Tool
        icon={isInRound ? SkipForward : Plus}
        name={isInRound ? 'next' : 'new'}
        run={dealNext}
      />
      <Tool icon={RotateCcw} name="restart" run={restart} />
      <Tool icon={Undo2} name="undo" run={undo} enabled={can.undo} />
      <Tool icon={Redo2} name="redo" run={redo} enabled={can.redo} />
      <Tool icon={Lightbulb} name="hint" run={askHint} enabled={can.askHint} />
      <Tool icon={FlagTriangleRight} name="caddie" run={askCaddie} enabled={can.askCaddie} />
    </nav>
  );
}
