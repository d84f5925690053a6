// Draws scenes on a canvas. It knows nothing of holes or input, so the review's board is one too.
import type { Card } from '../../game/cards.ts';
import { cardMoved, type Move } from '../../game/position.ts';
import { paintChain, paintCount, paintGlow, paintRing, paintSlot, paintTurn } from './badges.ts';
import type { Lifted } from './gestures.ts';
import { type Box, grown, type Layout, layOut, overlap } from './layout.ts';
import { createTicker, MILLISECONDS, mixBoxes, progressOf, type Span } from './motion.ts';
import { Pictures } from './pictures.ts';
import { type Pose, posesOf, type Scene } from './scene.ts';
import { type Placed, Stage } from './stage.ts';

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
  readonly kind: 'glide' | 'deal' | 'turn' | 'shake';
}

const CHAIN_SHOWN_FROM = 2;
const GLOW_FROM = 5;
/** A dragged card plays once it covers this share of itself with the waste. */
const ENOUGH_OVERLAP = 0.2;

export class Table {
  readonly #areas: Areas;
  readonly #options: Options;
  readonly #stage: Stage;
  readonly #ticker = createTicker((now) => this.#draw(now));
  readonly #pictures = new Pictures(this.#ticker.start);
  readonly #observer = new ResizeObserver(() => this.measure());
  readonly #flights = new Map<Card, Flight>();
  #layout: Layout;
  #scene: Scene | undefined;
  #poses = new Map<Card | undefined, Pose>();
  #pulse: Span = { start: 0, length: 0 };
  #dragged: { card: Card; box: Box } | undefined;

  constructor(areas: Areas, options: Options) {
    this.#areas = areas;
    this.#options = options;
    this.#stage = new Stage(areas.canvas);
    this.#layout = this.measure();
    for (const area of Object.values(areas)) this.#observer.observe(area);
    document.fonts.addEventListener('loadingdone', this.#remeasure);
  }

  readonly #remeasure = () => void this.measure();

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
    const hasFont = [...document.fonts].some(({ status }) => status === 'loaded');
    this.#pictures.restyle(canvas, density, [origin.width, origin.height, hasFont]);
    this.#options.onLayout?.(layout);
    if (!this.#scene) return layout;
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
    if (scene.start !== before?.start) return this.#deal();
    // Cards that turn up as the clock starts must be in their places at once.
    if (scene.covered !== before.covered) return this.#flights.clear();
    if (scene.chain > before.chain) this.#pulse = this.#span(MILLISECONDS.pulse);
    for (const { card, box, pile, isHidden } of this.#poses.values()) {
      const was = posed.get(card)!;
      const isStill = was.box.x === box.x && was.box.y === box.y;
      if (isStill || (isHidden && pile === was.pile)) continue;
      const kind = was.pile === 'stock' && pile === 'waste' ? 'turn' : 'glide';
      this.#flights.set(card, {
        ...this.#span(MILLISECONDS.flight),
        from: this.#boxOf(was, now),
        kind,
      });
    }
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
    if (flight.kind === 'shake') return { ...box, x: box.x + sway };
    const flown = mixBoxes(flight.from, box, progress);
    if (flight.kind !== 'turn') return flown;
    const width = flown.width * (0.3 + 0.7 * progress);
    return { ...flown, x: flown.x + (flown.width - width) / 2, width };
  }

  #placeCard(placed: Map<string, Placed>, pose: Pose, now: number): void {
    const [pictures, { card, mark, box: size }] = [this.#pictures, pose];
    const flight = this.#flights.get(card);
    if (flight ? flight.start > now : pose.isHidden) return;
    const box = this.#boxOf(pose, now);
    placed.set(card, pictures.placeCard(pose, this.#layout.style, box));
    if (mark === undefined) return;
    placed.set(`${card} ring`, pictures.place('ring', size, paintRing, box));
    if (mark === '') return;
    const width = Math.round(Math.min(size.width * 0.44, 36));
    const disc = {
      x: box.x + box.width - width * 1.02,
      y: box.y + width * 0.1,
      width,
      height: width,
    };
    placed.set(
      `${card} turn`,
      pictures.place(`turn ${mark}`, disc, (brush) => paintTurn(brush, mark)),
    );
  }

  #placeChain(
    placed: Map<string, Placed>,
    { chain, chainLabel, covered }: Scene,
    now: number,
  ): void {
    const [pictures, layout] = [this.#pictures, this.#layout];
    if (chainLabel === undefined || covered || chain < CHAIN_SHOWN_FROM) return;
    const swell =
      (1 - progressOf(this.#pulse, now)) * layout.chain.width * Math.min(0.2, chain / 50);
    const badge = pictures.place(
      `chain ${chain}`,
      layout.chain,
      (brush) => paintChain(brush, chain, chainLabel),
      grown(layout.chain, swell),
    );
    placed.set('chain', badge);
    if (chain < GLOW_FROM) return;
    placed.set(
      'glow',
      pictures.place(`glow ${chain}`, layout.wasteCard(0), (brush, height) =>
        paintGlow(brush, height, chain),
      ),
    );
  }

  /** Returns whether anything is still moving. */
  #draw(now: number): boolean {
    const [scene, layout, pictures] = [this.#scene!, this.#layout, this.#pictures];
    for (const [card, flight] of this.#flights)
      if (progressOf(flight, now) === 1) this.#flights.delete(card);

    const placed = new Map<string, Placed>();
    const tops = layout.columns.map((_, column) => layout.columnCard(column, 0));
    const slots = scene.hidesPiles ? [] : [...tops, layout.stockCard, layout.wasteCard(0)];
    slots.forEach((box, index) =>
      placed.set(`slot ${index}`, pictures.place('slot', box, paintSlot)),
    );
    const poses = [...this.#poses.values()];
    const placeAll = (pile: Pose['pile']) => {
      for (const pose of poses) if (pose.pile === pile) this.#placeCard(placed, pose, now);
    };
    placeAll('column');
    placeAll('stock');
    const { length: count } = scene.position.stock;
    const top = this.#poses.get(scene.position.stock[0]);
    if (top && !top.isHidden)
      placed.set(
        'count',
        pictures.place(`count ${count}`, top.box, (brush, height) =>
          paintCount(brush, height, count),
        ),
      );
    if (!scene.hidesPiles) this.#placeChain(placed, scene, now);
    placeAll('waste');

    const lifted = this.#dragged && placed.get(this.#dragged.card);
    if (lifted && placed.delete(this.#dragged!.card)) placed.set('dragged', lifted);
    this.#stage.show(placed);
    return this.#flights.size > 0 || progressOf(this.#pulse, now) < 1;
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
    if (pose?.side !== 'face') return undefined;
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
    this.#observer.disconnect();
    this.#ticker.stop();
    document.fonts.removeEventListener('loadingdone', this.#remeasure);
  }
}
