// The table's eight buttons. They never move in the page or lose focus; only their names change.
import t from '#messages/board';
import { columnOf, DRAW, type Move, PLAYS, type Position } from '../../game/position.ts';
import { describeColumn, describeWaste } from '../words/board.ts';
import { Gestures, type Point, type Surface } from './gestures.ts';
import type { Box, Layout } from './layout.ts';

/** A click this soon after a pointer lifts is that pointer's echo. */
const ECHO = 700;

function place({ style }: HTMLElement, { x, y, width, height }: Box): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

function label(element: HTMLElement, text: string): void {
  if (element.getAttribute('aria-label') !== text) element.setAttribute('aria-label', text);
}

const pointOf = (event: PointerEvent): Point => ({
  id: event.pointerId,
  x: event.clientX,
  y: event.clientY,
  time: event.timeStamp,
});

export class Controls {
  readonly #root: HTMLElement;
  readonly #buttons = new Map<Move, HTMLButtonElement>();
  readonly #waste = document.createElement('div');

  constructor(root: HTMLElement) {
    this.#root = root;
    for (const move of [...PLAYS, DRAW] as const) {
      const button = root.appendChild(document.createElement('button'));
      button.type = 'button';
      button.className = move === DRAW ? 'target stock' : 'target';
      this.#buttons.set(move, button);
    }
    this.#waste.className = 'waste';
    this.#waste.setAttribute('role', 'img');
    root.append(this.#waste);
  }

  get stock(): HTMLElement {
    return this.#buttons.get(DRAW)!;
  }

  arrange(layout: Layout): void {
    for (const [move, button] of this.#buttons)
      place(button, move === DRAW ? layout.stock : layout.columns[columnOf(move)]!);
    place(this.#waste, layout.waste);
    const { x, y, width, height } = layout.wasteCard(0);
    this.#root.style.setProperty('--waste-x', `${x + width / 2}px`);
    this.#root.style.setProperty('--waste-y', `${y + height / 2}px`);
  }

  /** While something lies over the stock, Tab passes it by. */
  putStockAway(isAway: boolean): void {
    this.stock.tabIndex = isAway ? -1 : 0;
  }

  describe(position: Position, covered: boolean): void {
    for (const move of PLAYS) {
      label(
        this.#buttons.get(move)!,
        covered ? t.hiddenColumn({ number: move }) : describeColumn(position, columnOf(move)),
      );
    }
    label(this.stock, t.stock({ count: position.stock.length }));
    // The stock also starts a hidden hole, and a double tap must not then draw.
    this.stock.toggleAttribute('data-once', covered);
    label(this.#waste, covered ? t.hiddenWaste() : describeWaste(position));
  }

  listen(surface: Surface): void {
    const root = this.#root;
    const gestures = new Gestures(surface);
    const moveAt = ({ target }: Event) =>
      [...this.#buttons].find(([, button]) => button === target)?.[0];
    let lastPointer = -Infinity;

    addEventListener('pointerdown', (event) => {
      const move = moveAt(event);
      if (!move || (event.button !== 0 && event.button !== 2)) return;
      const click = event.button === 2 ? 'right-click' : 'click';
      gestures.down(pointOf(event), move, event.pointerType === 'mouse' ? click : 'touch');
    });
    addEventListener('pointermove', (event) => gestures.moveTo(pointOf(event)));
    addEventListener('pointercancel', (event) => gestures.cancel(event.pointerId));
    addEventListener('pointerup', (event) => {
      lastPointer = event.timeStamp;
      gestures.up(pointOf(event));
    });
    // Keyboards and screen readers press a button with a click alone.
    root.addEventListener('click', (event) => {
      const move = moveAt(event);
      if (move && (event.detail === 0 || event.timeStamp - lastPointer > ECHO)) surface.play(move);
    });
    root.addEventListener('contextmenu', (event) => event.preventDefault());
    // Stops iOS from taking quick taps for a zoom or a text selection.
    root.addEventListener('touchend', (event) => {
      if (moveAt(event) && event.cancelable) event.preventDefault();
    });
  }
}
