// A line to step through: its board, and the buttons and keys that move along it.
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { currentChain, positionsAlong } from '../../../game/line.ts';
import type { Position } from '../../../game/position.ts';
import { Table } from '../../table/table.ts';
import { describeBoard } from '../../words/board.ts';

/** Between moves, for a line that has no times of its own. */
const EVEN_PACE = 700;

export interface Stepper {
  readonly start: Position;
  readonly moves: string;
  readonly positions: readonly Position[];
  /** How many moves have been made. */
  readonly step: number;
  readonly isPlaying: boolean;
  readonly goTo: (step: number) => void;
  readonly togglePlaying: () => void;
}

/** With `times`, the line plays itself from the start at that pace. */
export function useStepper(start: Position, moves: string, times?: readonly number[]): Stepper {
  const positions = useMemo(() => positionsAlong(start, moves), [start, moves]);
  const [step, setStep] = useState(0);
  const [isRunning, setRunning] = useState(times !== undefined);
  const isPlaying = isRunning && step < moves.length;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const wait = times?.[step] === undefined ? EVEN_PACE : times[step] - (times[step - 1] ?? 0);
    const timer = setTimeout(
      () => setStep(step + 1),
      step === 0 ? Math.max(EVEN_PACE, wait) : wait,
    );
    return () => clearTimeout(timer);
  }, [isPlaying, step, times]);

  return {
    start,
    moves,
    positions,
    step,
    isPlaying,
    goTo(target) {
      setRunning(false);
      setStep(Math.max(0, Math.min(moves.length, target)));
    },
    togglePlaying() {
      if (step === moves.length) setStep(0);
      setRunning(!isPlaying);
    },
  };
}

export function Board({ stepper, recommended }: { stepper: Stepper; recommended?: string }) {
  const { start, moves, positions, step } = stepper;
  const layer = useRef<HTMLDivElement>(null);
  const columns = useRef<HTMLDivElement>(null);
  const piles = useRef<HTMLDivElement>(null);
  const table = useRef<Table | null>(null);
  useLayoutEffect(() => {
    const created = (table.current = new Table({
      layer: layer.current!,
      columns: columns.current!,
      piles: piles.current!,
    }));
    return () => created.destroy();
  }, []);
  const position = positions[step]!;
  useLayoutEffect(() =>
    table.current!.show({
      start,
      position,
      chain: currentChain(moves.slice(0, step)),
      recommended,
    }),
  );
  return (
    <div class="board" role="img" aria-label={describeBoard(position)}>
      <div ref={columns} />
      <div ref={piles} />
      <div class="cards" aria-hidden="true" ref={layer} />
    </div>
  );
}

export function Transport({ stepper }: { stepper: Stepper }) {
  const { step, moves, isPlaying, goTo, togglePlaying } = stepper;
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (by && !(event.target instanceof HTMLInputElement)) goTo(step + by);
    };
    const screen = bar.current!.closest('dialog')!;
    screen.addEventListener('keydown', onKey);
    return () => screen.removeEventListener('keydown', onKey);
  });
  const buttons = [
    ['To the start', ChevronFirst, () => goTo(0)],
    ['Previous move', ChevronLeft, () => goTo(step - 1)],
    [isPlaying ? 'Pause' : 'Play', isPlaying ? Pause : Play, togglePlaying],
    ['Next move', ChevronRight, () => goTo(step + 1)],
    ['To the end', ChevronLast, () => goTo(moves.length)],
  ] as const;
  return (
    <div class="transport" ref={bar}>
      {buttons.map(([name, Icon, run], index) => (
        <button key={index} type="button" class="icon-button" aria-label={name} onClick={run}>
          <Icon size={22} />
        </button>
      ))}
      <span>
        {step} of {moves.length}
      </span>
    </div>
  );
}
