// Draws scenes on a canvas. It knows nothing of holes or input, so the review's board is one too.
import type { Card } from '../../game/cards.ts';
import { cardMoved, type Move } from '../../game/position.ts';
import type { Lifted } from './gestures.ts';
import { type Box, grown, type Layout, layOut, overlap } from './layout.ts';
import { createTicker, MILLISECONDS, mixBoxes, progressOf, type Span } from './motion.ts';
import { Pictures } from './pictures.ts';
import { LETTERED, placeScene } from './placing.ts';
import { type Pose, posesOf, type Scene } from './scene.ts';
import { Sprite } from './sprite.ts';
import { Stage } from './stage.ts';

export interface Areas {
  /** It covers the other two. */
  readonly canvas: HTMLCanvasElement;
  readonly columns: HTMLElement;
  readonly piles: HTMLElement;
}

interface Options {
  readonly motionScale: () => number;
  readonly onLayout?: (layout: Layout) => void;
}

interface Flight extends Span {
  readonly from: Box;
  readonly kind: 'glide' | 'deal' | 'shake';
}

/** A card that has landed joins the canvas once play has stopped for this long. */
const SETTLE = 500;
/** A dragged card plays once it covers this share of itself with the waste. */
const ENOUGH_OVERLAP = 0.2;

export class Table {
  readonly #areas: Areas;
  readonly #options: Options;
  readonly #stage: Stage;
  readonly #ticker = createTicker((now) => this.#draw(now));
  readonly pictures = new Pictures(this.#ticker.start);
  readonly #observer = new ResizeObserver(() => this.measure());
  readonly #flights = new Map<Card, Flight>();
  #layout: Layout;
  #scene: Scene | undefined;
  #poses = new Map<Card | undefined, Pose>();
  readonly #sprite: Sprite;
  /** The card that a move has sent to the waste, and where from until it has set off. */
  #sent: { card: Card; from?: Box } | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;
  #dragged: { card: Card; box: Box } | undefined;

  constructor(areas: Areas, options: Options) {
    this.#areas = areas;
    this.#options = options;
    this.#stage = new Stage(areas.canvas);
    this.#sprite = new Sprite(areas.canvas);
    this.#layout = this.measure();
    for (const area of Object.values(areas)) this.#observer.observe(area);
    document.fonts.addEventListener('loadingdone', this.#onTypeface);
  }

  get layout(): Layout {
    return this.#layout;
  }

  readonly #onTypeface = () => {
    this.pictures.forget(LETTERED);
    this.measure();
  };

  /** Reads the areas' places and the cards' colours from the page. */
  measure(): Layout {
    const { canvas, columns, piles } = this.#areas;
    const origin = canvas.getBoundingClientRect();
    const boxOf = (area: HTMLElement): Box => {
      const { x, y, width, height } = area.getBoundingClientRect();
      return { x: x - origin.x, y: y - origin.y, width, height };
    };
    const leftHanded = document.documentElement.classList.contains('left-handed');
    const layout = (this.#layout = layOut(boxOf(columns), boxOf(piles), leftHanded));
    const density = devicePixelRatio;
    this.#stage.resize(Math.round(origin.width * density), Math.round(origin.height * density));
    this.pictures.restyle(canvas, density, [origin.width, origin.height]);
    this.#options.onLayout?.(layout);
    if (!this.#scene) return layout;
    this.#sent = undefined;
    this.#pose(this.#scene);
    // A canvas that has been resized is blank, and the next frame would be too late.
    if (this.#draw(performance.now())) this.#ticker.start();
    return layout;
  }

  #pose(scene: Scene): void {
    this.#poses = new Map(posesOf(scene, this.#layout).map((pose) => [pose.card, pose]));
  }

  #span(milliseconds: number, wait = 0): Span {
    const scale = this.#options.motionScale();
    return { start: performance.now() + wait * scale, length: milliseconds * scale };
  }

  show(scene: Scene): void {
    const [before, posed, now] = [this.#scene, this.#poses, performance.now()];
    this.#scene = scene;
    this.#pose(scene);
    this.#ticker.start();
    if (scene.position !== before?.position || scene.hidesPiles || scene.covered)
      this.#sent = undefined;
    if (scene.start !== before?.start) return this.#deal();
    // Cards that turn up as the clock starts must be in their places at once.
    if (scene.covered !== before.covered) return this.#flights.clear();
    const { waste } = scene.position;
    if (waste.length === before.position.waste.length + 1)
      return this.#send(posed.get(waste.at(-1))!, now);
    for (const { card, box, pile, isHidden } of this.#poses.values()) {
      const was = posed.get(card)!;
      const isStill = was.box.x === box.x && was.box.y === box.y;
      if (isStill || (isHidden && pile === was.pile)) continue;
      const from = this.#boxOf(was, now);
      this.#flights.set(card, { ...this.#span(MILLISECONDS.flight), from, kind: 'glide' });
    }
  }

  /** An ordinary move repaints the canvas once, and its card flies as a sprite. */
  #send(was: Pose, now: number): void {
    if (this.#options.motionScale() > 0)
      this.#sent = { card: was.card, from: this.#boxOf(was, now) };
    this.#flights.delete(was.card);
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#sent = undefined;
      this.#ticker.start();
    }, SETTLE);
  }

  #deal(): void {
    this.#flights.clear();
    const inColumns = [...this.#poses.values()].filter(({ pile }) => pile === 'column');
    for (const [turn, { card, box }] of inColumns.toSorted((a, b) => a.box.y - b.box.y).entries()) {
      const span = this.#span(MILLISECONDS.deal, turn * MILLISECONDS.dealStagger);
      this.#flights.set(card, {
        ...span,
        from: { ...box, y: box.y + box.height / 2 },
        kind: 'deal',
      });
    }
  }

  /** Where the card is seen just now. */
  #boxOf({ card, box }: Pose, now: number): Box {
    if (this.#dragged?.card === card) return this.#dragged.box;
    const flight = this.#flights.get(card);
    if (!flight) return box;
    const progress = progressOf(flight, now);
    const sway = Math.sin(progress * 4 * Math.PI) * box.width * 0.07;
    return flight.kind === 'shake'
      ? { ...box, x: box.x + sway }
      : mixBoxes(flight.from, box, progress);
  }

  /** Returns whether anything on the canvas is still moving. */
  #draw(now: number): boolean {
    const [layout, pictures, sent] = [this.#layout, this.pictures, this.#sent];
    for (const [card, flight] of this.#flights)
      if (progressOf(flight, now) === 1) this.#flights.delete(card);

    const placed = placeScene(pictures, layout, this.#scene!, [...this.#poses.values()], (pose) => {
      const flight = this.#flights.get(pose.card);
      return (flight ? flight.start > now : pose.isHidden) ? undefined : this.#boxOf(pose, now);
    });
    if (sent?.from && placed.has(sent.card)) {
      const from = pictures.placeCard(this.#poses.get(sent.card)!, layout.style, sent.from);
      this.#sprite.send(placed.get(sent.card)!, from, this.#span(MILLISECONDS.flight).length);
      this.#sent = { card: sent.card };
    }
    if (sent) placed.delete(sent.card);
    else this.#sprite.hide();
    const lifted = this.#dragged && placed.get(this.#dragged.card);
    if (lifted && placed.delete(this.#dragged!.card)) placed.set('dragged', lifted);
    this.#stage.show(placed);
    return this.#flights.size > 0;
  }

  #poseFor(move: Move): Pose | undefined {
    return this.#scene && this.#poses.get(cardMoved(this.#scene.position, move));
  }

  shake(move: Move): void {
    const pose = this.#poseFor(move);
    if (!pose) return;
    this.#flights.set(pose.card, {
      ...this.#span(MILLISECONDS.shake),
      from: pose.box,
      kind: 'shake',
    });
    this.#ticker.start();
  }

  /** Picks up the card that `move` would play. */
  lift(move: Move): Lifted | undefined {
    const pose = this.#poseFor(move);
    if (pose?.side !== 'face' || pose.pile !== 'column') return undefined;
    const { card, box: home } = pose;
    let box = home;
    return {
      drag: (dx, dy) => {
        box = { ...home, x: home.x + dx, y: home.y + dy };
        this.#dragged = { card, box };
        this.#ticker.start();
      },
      isOverWaste: () =>
        overlap(box, grown(this.#layout.waste, home.width / 4)) >=
        ENOUGH_OVERLAP * home.width * home.height,
      drop: () => {
        this.#dragged = undefined;
        this.#flights.set(card, { ...this.#span(MILLISECONDS.flight), from: box, kind: 'glide' });
        this.#ticker.start();
      },
    };
  }

  destroy(): void {
    clearTimeout(this.#settling);
    this.#observer.disconnect();
    this.#ticker.stop();
    document.fonts.removeEventListener('loadingdone', this.#onTypeface);
  }
}
