// The game as the browser tests see it.
import { test as base, expect } from '@playwright/test';
import { positionOf } from '../../src/play/hole.ts';

export { bestLine, SPEED_RULES } from './lines.ts';

/** Runs in the page: the cards drawn in each pile, bottom first, with "?" for one face down. */
export function readPiles() {
  const piles = {};
  const cards = [...document.querySelectorAll('.app .card:not([hidden])')];
  for (const { dataset } of cards.toSorted((a, b) => a.style.zIndex - b.style.zIndex)) {
    (piles[dataset.pile] ??= []).push(dataset.card ?? '?');
  }
  return piles;
}

export function pilesOf({ columns, waste, stock }, covered = false) {
  const entries = [
    ...columns.map((cards, index) => [`column-${index + 1}`, cards]),
    ['waste', waste],
    ['stock', stock],
  ];
  return Object.fromEntries(
    entries
      .filter(([, cards]) => cards.length > 0)
      .map(([pile, cards]) => [
        pile,
        cards.map((card) => (covered || pile === 'stock' ? '?' : card)),
      ]),
  );
}

/** Runs in the page: a store's records, or the one with `key`. */
export function readStore([name, key]) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('golf-solitaire');
    opening.addEventListener('success', () => {
      const store = opening.result.transaction(name).objectStore(name);
      const reading = key ? store.get(key) : store.getAll();
      reading.addEventListener('success', () => resolve(reading.result));
      opening.result.close();
    });
  });
}

export function gameOn(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const target = (move) =>
    page.getByRole('button', { name: move === 'd' ? /^Stock/ : new RegExp(`^Column ${move}`) });
  const game = {
    page,
    button,
    target,
    panel: page.getByRole('region', { name: 'Messages' }),
    dialog: page.getByRole('dialog'),
    status: page.getByRole('status'),
    title: page.locator('.deal-button'),
    figure: (name) => page.locator(`.figure-${name} dd`),
    tile: (name) =>
      page
        .locator('.tiles div')
        .filter({ has: page.getByText(name, { exact: true }) })
        .locator('dd'),
    keys: (keys) => page.keyboard.type(keys),
    async open(address = '') {
      await page.goto(address || './');
      await target('d').waitFor();
    },
    async reload() {
      await page.reload();
      await target('d').waitFor();
    },
    async screen(name) {
      if (await game.dialog.isVisible()) await button('Close').click();
      await button('Menu').click();
      await game.dialog.getByRole('button', { name, exact: true }).click();
    },
    async toggle(setting) {
      await game.screen('Settings');
      await page.getByLabel(setting).click();
      await button('Close').click();
    },
    async centre(move) {
      const { x, y, width, height } = await target(move).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    /** Asserts that all 52 cards are where this line of this deal puts them. */
    async shows(moves, setup = {}, covered = false) {
      const position = positionOf({
        deal: '2',
        rules: 'classic',
        opening: 'dealt',
        ...setup,
        moves,
      });
      await expect.poll(() => page.evaluate(readPiles)).toEqual(pilesOf(position, covered));
    },
    holes: async () => (await page.evaluate(readStore, ['holes'])).map(({ hole }) => hole),
  };
  return game;
}

/** Every test also fails on an uncaught error or a breach of the content security policy. */
export const test = base.extend({
  async game({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) =>
        message.text().includes('Content Security Policy') && errors.push(message.text()),
    );
    await use(gameOn(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
