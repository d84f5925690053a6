import type { Shower } from './confetti.worker.ts';

/**
 * Returns how to stop it. It is only decoration, so a browser that cannot draw it, or cannot load
 * it, goes without.
 */
export function throwConfetti(motionScale: number): () => void {
  if (motionScale === 0 || !('OffscreenCanvas' in window)) return () => undefined;
  const size = { width: innerWidth, height: innerHeight };
  const canvas = Object.assign(document.createElement('canvas'), size, {
    className: 'confetti',
    ariaHidden: 'true',
  });
  const worker = new Worker(new URL('./confetti.worker.ts', import.meta.url), { type: 'module' });
  const stop = () => {
    worker.terminate();
    canvas.remove();
  };
  worker.addEventListener('error', stop);
  worker.addEventListener('message', stop);
  document.querySelector('main')?.append(canvas);
  const surface = canvas.transferControlToOffscreen();
  worker.postMessage({ canvas: surface, motionScale } satisfies Shower, [surface]);
  return stop;
}
