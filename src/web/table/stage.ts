// A canvas of pictures that repaints only where they differ from the last frame's.
import { type Box, grown, overlap } from './layout.ts';

export interface Placed extends Box {
  readonly picture: HTMLCanvasElement;
}

function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
}

/** Boxes that touch are joined, so that no pixel is painted twice. */
function joined(boxes: readonly Box[]): Box[] {
  let apart: Box[] = [];
  for (let box of boxes) {
    for (let other; (other = apart.find((one) => overlap(one, box) > 0));) {
      box = union(box, other);
      apart = apart.toSpliced(apart.indexOf(other), 1);
    }
    apart.push(box);
  }
  return apart;
}

const isSame = (a: Placed, b: Placed | undefined) =>
  a.picture === b?.picture && a.x === b.x && a.y === b.y && a.width === b.width;

export class Stage {
  readonly #context: CanvasRenderingContext2D;
  #shown = new Map<string, Placed>();

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d')!;
  }

  /** In the screen's own pixels, like everything here. */
  resize(width: number, height: number): void {
    const { canvas } = this.#context;
    if (canvas.width === width && canvas.height === height) return;
    Object.assign(canvas, { width, height });
    this.#shown = new Map();
  }

  /** `pictures` are by name, from the back to the front, and on whole pixels. */
  show(pictures: Map<string, Placed>): void {
    const [context, before] = [this.#context, this.#shown];
    const changed = [
      ...[...before].filter(([name, placed]) => !isSame(placed, pictures.get(name))),
      ...[...pictures].filter(([name, placed]) => !isSame(placed, before.get(name))),
    ];
    this.#shown = pictures;
    for (const dirty of joined(changed.map(([, placed]) => grown(placed, 1)))) {
      context.save();
      context.beginPath();
      context.rect(dirty.x, dirty.y, dirty.width, dirty.height);
      context.clip();
      context.clearRect(dirty.x, dirty.y, dirty.width, dirty.height);
      for (const placed of pictures.values())
        if (overlap(placed, dirty) > 0)
          context.drawImage(placed.picture, placed.x, placed.y, placed.width, placed.height);
      context.restore();
    }
  }
}
