// Every timing of the table. Motion is decoration over a position that has already changed, so a
// new move simply replaces what is running.
import type { Box } from './layout.ts';

export const MILLISECONDS = {
  flight: 170,
  deal: 260,
  dealStagger: 7,
  shake: 260,
};

export interface Span {
  readonly start: number;
  readonly length: number;
}

/** From 0 to 1, quickly at first. */
export function progressOf({ start, length }: Span, now: number): number {
  const time = length === 0 ? 1 : Math.max(0, Math.min(1, (now - start) / length));
  return 1 - (1 - time) ** 3;
}

export const mix = (from: number, to: number, progress: number): number =>
  from + (to - from) * progress;

export function mixBoxes(from: Box, to: Box, progress: number): Box {
  const part = (name: keyof Box) => mix(from[name], to[name], progress);
  return { x: part('x'), y: part('y'), width: part('width'), height: part('height') };
}

/** Calls `draw` in the next frame, and in each after it for as long as it returns true. */
export function createTicker(draw: (now: number) => boolean) {
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    frame = undefined;
    // By way of a task, so that on a slow device animation gives way to everything else.
    // The time is later than the frame's own, so that a flight has already begun in its first frame.
    if (draw(performance.now())) timer = setTimeout(start);
  }
  function start(): void {
    clearTimeout(timer);
    frame ??= requestAnimationFrame(tick);
  }
  function stop(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame ?? 0);
  }
  return { start, stop };
}
