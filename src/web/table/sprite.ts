// One picture on a layer of its own, which the browser can move with no work from the page.
import type { Box } from './layout.ts';
import type { Placed } from './stage.ts';

const EASE_OUT = 'cubic-bezier(0.33, 1, 0.68, 1)';

/** `box` is in the screen's own pixels. */
function transformTo(box: Box, { width, height }: HTMLCanvasElement): string {
  const scale = 1 / devicePixelRatio;
  const [across, down] = [box.width / width, box.height / height];
  return `scale(${scale}) translate(${box.x}px, ${box.y}px) scale(${across}, ${down})`;
}

export class Sprite {
  readonly #canvas = Object.assign(document.createElement('canvas'), {
    className: 'sprite',
    ariaHidden: 'true',
  });
  #animation: Animation | undefined;

  constructor(above: HTMLElement) {
    above.after(this.#canvas);
  }

  /** It stays where it lands until it is hidden, or sent again. */
  send(to: Placed, from: Box, duration: number): void {
    const [canvas, { picture }] = [this.#canvas, to];
    if (canvas.width !== picture.width || canvas.height !== picture.height)
      Object.assign(canvas, { width: picture.width, height: picture.height });
    const context = canvas.getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    context.drawImage(picture, 0, 0);
    this.hide();
    this.#animation = canvas.animate(
      { transform: [transformTo(from, canvas), transformTo(to, canvas)] },
      // Begun a frame ago, so that the first frame already shows it on its way.
      { duration, delay: -duration / 10, easing: EASE_OUT, fill: 'forwards' },
    );
  }

  hide(): void {
    this.#animation?.cancel();
  }
}
