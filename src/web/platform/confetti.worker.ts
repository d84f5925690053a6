// Drawn off the main thread, so that the next deal never waits for it. The library's own worker is
// made from a blob, which a strict content security policy forbids.
import { create } from 'canvas-confetti';

const COLOURS = ['#ffd45e', '#ffffff', '#e5484d', '#8fe3b0'];

export interface Shower {
  readonly canvas: OffscreenCanvas;
  readonly motionScale: number;
}

async function shower({ canvas, motionScale }: Shower): Promise<void> {
  // @ts-expect-error -- its types ask for an element, but it only needs something to draw on
  const fire = create(canvas, {});
  const burst = {
    particleCount: 45,
    spread: 65,
    ticks: 150 * motionScale,
    colors: COLOURS,
    startVelocity: 25 + canvas.height / 25,
  };
  await Promise.all([
    fire({ ...burst, angle: 62, origin: { x: 0, y: 0.95 } }),
    fire({ ...burst, angle: 118, origin: { x: 1, y: 0.95 } }),
  ]);
}

addEventListener('message', ({ data }: MessageEvent<Shower>) => {
  void shower(data).finally(() => postMessage('done', { transfer: [] }));
});
