// Every animation of a card. Each is decoration over a position that has already changed, so none
// holds up input. They are scripted, as CSS transitions cost the main thread several times more.
import type { Place } from './layout.ts';

const MILLISECONDS = { flight: 190, deal: 240, dealStagger: 7, flip: 170, shake: 260 };

/**
 * Chromium wakes the main thread for an animation's last few frames. So each one stays on, at
 * rest, for this long, and in fast play a later move removes it within a frame of its own.
 */
const LINGER = 400;

/** The same curve, for the browser and for working out where a card has got to. */
const SETTLING = {
  css: 'cubic-bezier(0.333, 1, 0.667, 1)',
  at: (time: number) => 1 - (1 - time) ** 3,
};

export interface Flight {
  /** Ends it, and returns where the card had got to. */
  stop(): Place;
}

/** The animations not yet removed, and how far each has got, from 0 to 1. */
const running = new Map<Animation, () => number>();

function remove(animation: Animation): void {
  animation.cancel();
  running.delete(animation);
}

export function transformOf({ x, y, scale }: Place): string {
  return `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale.toFixed(3)})`;
}

function animate(
  element: Element,
  frames: readonly Keyframe[],
  milliseconds: number,
  wait = 0,
): Animation | undefined {
  const scale = Number(document.documentElement.style.getPropertyValue('--motion'));
  if (scale === 0) return undefined;
  const [moving, delay] = [milliseconds * scale, wait * scale];
  const duration = moving + LINGER;
  const step = moving / duration / (frames.length - 1);
  const animation = element.animate(
    [
      ...frames.map((frame, index) => ({ ...frame, offset: index * step, easing: SETTLING.css })),
      frames.at(-1)!,
    ],
    { duration, delay, fill: 'backwards' },
  );
  running.set(animation, () =>
    Math.max(0, Math.min(1, (Number(animation.currentTime) - delay) / moving)),
  );
  return animation;
}

export function removeRestingAnimations(): void {
  for (const [animation, progress] of running) if (progress() === 1) remove(animation);
}

/** `turn` is the card's place in a deal, and holds it back accordingly. */
export function fly(element: Element, from: Place, to: Place, turn?: number): Flight {
  const frames = [from, to].map((place) => ({ transform: transformOf(place) }));
  const animation =
    turn === undefined
      ? animate(element, frames, MILLISECONDS.flight)
      : animate(element, frames, MILLISECONDS.deal, turn * MILLISECONDS.dealStagger);
  return {
    stop() {
      const progress = SETTLING.at((animation && running.get(animation)?.()) ?? 1);
      if (animation) remove(animation);
      const between = (name: keyof Place) => from[name] + (to[name] - from[name]) * progress;
      return { x: between('x'), y: between('y'), scale: between('scale') };
    },
  };
}

/** The face swings open over the card's back. */
export function flip(face: Element): void {
  animate(face, [{ transform: 'scaleX(0)' }, { transform: 'scaleX(1)' }], MILLISECONDS.flip);
}

export function shake(element: Element): void {
  const frames = ['0', '-7%', '6%', '-4%', '2%', '0'].map((translate) => ({ translate }));
  animate(element, frames, MILLISECONDS.shake);
}
