// The ball's way to the flag. Each chain is a shot: it climbs while the chain builds, and lands at
// the next draw. It has a canvas of its own, above the columns, so it can never cover a card.
import { DRAW } from '../../game/position.ts';
import { createTicker, MILLISECONDS, mix, progressOf, type Span } from './motion.ts';

/** Counted in cards cleared. */
interface Shot {
  readonly from: number;
  readonly to: number;
  /** How much of its arc it has flown: half while the chain lasts, and all once it has landed. */
  readonly flown: number;
}

/** In shares of the canvas: where the tee and the hole are, and the line that they stand on. */
const [TEE, HOLE, GROUND] = [0.06, 0.87, 0.9];
/** A chain this long flies as high as there is room for. */
const HIGHEST = 9;
const DOT_SPACING = 7;

function shotsOf(moves: string, isOver: boolean): Shot[] {
  let to = 0;
  const chains = moves.split(DRAW);
  return chains.flatMap(({ length }, index) => {
    const flown = isOver || index < chains.length - 1 ? 1 : 0.55;
    return length > 0 ? { from: to, to: (to += length), flown } : [];
  });
}

export class Fairway {
  readonly #brush: CanvasRenderingContext2D;
  readonly #ticker = createTicker((now) => this.#draw(now));
  #size = { width: 0, height: 0 };
  #cards = 1;
  #shots: Shot[] = [];
  /** The last shot as it was seen when it changed. */
  #before: Shot | undefined;
  #span: Span = { start: 0, length: 0 };

  constructor(canvas: HTMLCanvasElement) {
    this.#brush = canvas.getContext('2d')!;
    new ResizeObserver(([entry]) => {
      const { width, height } = (this.#size = entry!.contentRect);
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
      this.#brush.scale(devicePixelRatio, devicePixelRatio);
      this.#ticker.start();
    }).observe(canvas);
  }

  /** `cards` were in the columns at the start. */
  show(cards: number, moves: string, isOver: boolean, motionScale: number): void {
    const [now, shots] = [performance.now(), shotsOf(moves, isOver)];
    const [seen, last] = [this.#lastShotAt(now), shots.at(-1)];
    this.#before = last && (seen?.from === last.from ? seen : { ...last, to: last.from });
    this.#span = { start: now, length: MILLISECONDS.shot * motionScale };
    this.#cards = Math.max(1, cards);
    this.#shots = shots;
    this.#ticker.start();
  }

  #lastShotAt(now: number): Shot | undefined {
    const [before, last, progress] = [
      this.#before,
      this.#shots.at(-1),
      progressOf(this.#span, now),
    ];
    if (!before || !last) return last;
    return {
      ...last,
      to: mix(before.to, last.to, progress),
      flown: mix(before.flown, last.flown, progress),
    };
  }

  #pointOn({ from, to, flown }: Shot, along: number): [x: number, y: number] {
    const { width, height } = this.#size;
    const arc = along * flown;
    // A single card is a putt, and stays on the ground.
    const peak = height * 0.6 * Math.min(1, Math.max(0, to - from - 1) / (HIGHEST - 1)) ** 0.8;
    return [
      width * mix(TEE, HOLE, mix(from, to, along) / this.#cards),
      height * GROUND - 4 * peak * arc * (1 - arc),
    ];
  }

  #draw(now: number): boolean {
    const [brush, { width, height }] = [this.#brush, this.#size];
    const last = this.#lastShotAt(now) ?? { from: 0, to: 0, flown: 1 };
    const radius = Math.max(4, Math.min(7, height / 20));
    brush.clearRect(0, 0, width, height);
    brush.fillStyle = '#fff';
    for (const shot of [...this.#shots.slice(0, -1), last]) {
      const [[x0], [, top], [x1]] = [
        this.#pointOn(shot, 0),
        this.#pointOn(shot, 0.5),
        this.#pointOn(shot, 1),
      ];
      const dots = Math.ceil(
        Math.hypot(x1 - x0, 2 * shot.flown * (height * GROUND - top)) / DOT_SPACING,
      );
      for (let dot = 0; dot < dots; dot++) {
        const [x, y] = this.#pointOn(shot, dot / dots);
        brush.fillRect(x - 1, y - 1, 2, 2);
      }
    }
    const [x, y] = this.#pointOn(last, 1);
    const isHoled = last.to === this.#cards && last.flown === 1;
    brush.beginPath();
    brush.arc(x, y - radius, isHoled ? 0 : radius, 0, 2 * Math.PI);
    brush.strokeStyle = 'rgb(10 50 30 / 0.55)';
    brush.stroke();
    brush.fill();
    return progressOf(this.#span, now) < 1;
  }
}
