import { WINNING_LINE } from '../support/fixtures.ts';
import { expect, gameOn, test } from '../support/table.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'no-preference' });

const pictureOf = (page) => page.locator('.app .cards').evaluate((canvas) => canvas.toDataURL());

test('cards come to rest where they belong, however their flights were cut short', async ({
  game,
  page,
  browser,
}) => {
  const still = gameOn(await browser.newPage({ reducedMotion: 'reduce' }));
  await game.open('?deal=2');
  await still.open('?deal=2');
  const pictures = new Set();
  let made = 0;
  for (const [plays, undos, delay] of [
    [25, 0, 0],
    [0, 12, 0],
    [20, 3, 40],
    [14, 30, 0],
    [30, 1, 10],
  ]) {
    const keys = WINNING_LINE.slice(made, made + plays) + 'u'.repeat(undos);
    made += plays - undos;
    await page.keyboard.type(keys, { delay });
    // The other table draws the same position afresh, with no animation.
    await still.keys(keys);
    await still.reload();
    await still.shows(WINNING_LINE.slice(0, made));
    await expect
      .poll(async () => (await pictureOf(page)) === (await pictureOf(still.page)))
      .toBe(true);
    pictures.add(await pictureOf(page));
  }
  expect(pictures.size).toBe(5);
  await still.page.close();
});

/** Runs in the page: whether anything on the table moves after a key. */
async function setsMoving(key) {
  const [canvas, sprite] = ['.app .cards', '.app .sprite'].map((name) =>
    document.querySelector(name),
  );
  // The page's clock is stepped by hand, so that a slow machine skips no frame.
  let now = performance.now() + 10_000;
  performance.now = () => now;
  const pictures = new Set();
  // oxlint-disable-next-line unicorn/consistent-function-scoping -- runs in the page
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
  // A flight can be over before a slow machine's next frame, so it is noted as it starts.
  let hasFlown = false;
  sprite.animate = (...flight) => {
    hasFlown = true;
    return Element.prototype.animate.apply(sprite, flight);
  };
  await frame();
  dispatchEvent(new KeyboardEvent('keydown', { key }));
  for (let count = 0; count < 4; count++, now += 30) {
    await frame();
    if (hasFlown) return true;
    pictures.add(canvas.toDataURL());
  }
  return pictures.size > 1;
}

test('one setting governs all motion, and follows reduced motion by default', async ({
  game,
  page,
}) => {
  async function movesAfter(key) {
    await game.reload();
    // The typeface's arrival lays the table out again, which ends any flight.
    await page.evaluate(() => document.fonts.load('700 1em Fraunces'));
    await page.waitForLoadState('networkidle');
    return page.evaluate(setsMoving, key);
  }
  await game.open('?deal=2');
  expect(await movesAfter('1'), 'a card that does not fit shakes').toBe(true);
  expect(await movesAfter('d')).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await movesAfter('d')).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.screen('Settings');
  await game.button('None').click();
  await game.close();
  expect(await movesAfter('d')).toBe(false);
});

test('confetti greets a win, and never outlasts it or ignores reduced motion', async ({
  game,
  page,
}) => {
  const confetti = page.locator('.confetti');
  const isDrawn = () =>
    confetti.first().evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    });
  await game.open('?deal=2');
  await game.keys(WINNING_LINE);
  await expect.poll(isDrawn).toBe(true);
  await expect(game.status).toContainText('Personal best');
  await game.keys('r');
  expect(await confetti.count()).toBe(0);

  await game.keys(WINNING_LINE);
  await confetti.first().waitFor();
  await game.reload();
  await game.result.waitFor();
  expect(await confetti.count()).toBe(0);
  await game.keys('r');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.keys(WINNING_LINE);
  await game.button('Review').click();
  expect(await confetti.count()).toBe(0);
});
