// Each card and badge is painted once at its exact size, and from then on only copied.
import type { Card } from '../../game/cards.ts';
import { type Brush, type Deck, paintBack, paintFace } from './faces.ts';
import type { Box, FaceStyle } from './layout.ts';
import type { Pose } from './scene.ts';
import type { Placed } from './stage.ts';

const PORTRAITS = import.meta.glob<string>('../generated/courts/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
/** Room around a picture for its shadow or its glow, as a share of its width. */
const MARGIN = 0.08;

function deckInUse(element: Element): Deck {
  const style = getComputedStyle(element);
  const colour = (name: string) => style.getPropertyValue(`--card-${name}`);
  return {
    paper: colour('paper'),
    buriedPaper: colour('buried'),
    back: colour('back'),
    inks: { C: colour('clubs'), D: colour('diamonds'), H: colour('hearts'), S: colour('spades') },
  };
}

export class Pictures {
  readonly #painted = new Map<string, HTMLCanvasElement>();
  readonly #portraits = new Map<Card, HTMLImageElement>();
  readonly #onPortrait: () => void;
  #deck: Deck | undefined;
  #density = 1;
  #look = '';

  constructor(onPortrait: () => void) {
    this.#onPortrait = onPortrait;
  }

  /** Takes the colours from the stylesheet, and starts afresh if they or `sizes` have changed. */
  restyle(element: Element, density: number, sizes: unknown): void {
    this.#deck = deckInUse(element);
    this.#density = density;
    const look = JSON.stringify([this.#deck, density, sizes]);
    if (look !== this.#look) this.#painted.clear();
    this.#look = look;
  }

  forget(names: RegExp): void {
    for (const key of this.#painted.keys()) if (names.test(key)) this.#painted.delete(key);
  }

  /** The picture called `name`, painted to fill `size` and then shown at `box`. */
  place(
    name: string,
    size: Box,
    paint: (brush: Brush, height: number) => void,
    box = size,
  ): Placed {
    const [width, height] = [size.width * this.#density, size.height * this.#density];
    const margin = Math.ceil(width * MARGIN);
    const key = `${name} ${size.width}`;
    let picture = this.#painted.get(key);
    if (!picture) {
      picture = Object.assign(document.createElement('canvas'), {
        width: Math.ceil(width) + 2 * margin,
        height: Math.ceil(height) + 2 * margin,
      });
      const brush = picture.getContext('2d')!;
      brush.setTransform(width / 100, 0, 0, width / 100, margin, margin);
      paint(brush, (100 * height) / width);
      this.#painted.set(key, picture);
    }
    const [across, down] = [box.width / size.width, box.height / size.height];
    return {
      picture,
      x: Math.round(box.x * this.#density - margin * across),
      y: Math.round(box.y * this.#density - margin * down),
      width: Math.round(picture.width * across),
      height: Math.round(picture.height * down),
    };
  }

  /** Undefined for a card that has none, and until it has loaded. */
  #portraitOf(card: Card): HTMLImageElement | undefined {
    const src = PORTRAITS[`../generated/courts/${card}.svg`];
    if (src && !this.#portraits.has(card)) {
      const image = Object.assign(new Image(), { src, fetchPriority: 'low' });
      image.addEventListener('load', this.#onPortrait);
      this.#portraits.set(card, image);
    }
    const image = this.#portraits.get(card);
    return image?.complete && image.naturalWidth > 0 ? image : undefined;
  }

  placeCard(
    { card, side, box: size }: Pick<Pose, 'card' | 'side' | 'box'>,
    style: FaceStyle,
    box: Box,
  ): Placed {
    const deck = this.#deck!;
    if (side === 'back')
      return this.place(side, size, (brush, height) => paintBack(brush, height, deck), box);
    const portrait = style === 'full' && side === 'face' ? this.#portraitOf(card) : undefined;
    const face = { card, style, showing: side, portrait };
    const name = `${card} ${portrait ? 'portrait' : side}`;
    return this.place(name, size, (brush, height) => paintFace(brush, height, deck, face), box);
  }
}
