import { deal, isWinnable } from '../../src/index.ts';
import { LOSING_LINE } from '../support/fixtures.ts';
import { expect, test } from '../support/table.ts';

const WORKER = '**/assets/worker-*.js';

test('the hint says that it peeks, and can be a draw while a card fits', async ({ game, page }) => {
  await game.open('?deal=2');
  await game.keys('3d2');
  await expect(page.locator('body')).not.toContainText(/clear this|cleared/i);
  await game.keys('h');
  await expect(game.panel).toContainText('looks at the stock');
  await expect(game.panel).toContainText('You can still clear this. Draw');
  await expect.poll(game.marks).toBe('d');
});

test('the hint tells a lost deal from a lost hole, and goes back', async ({ game }) => {
  await game.open('?deal=1');
  await game.keys('h');
  await expect(game.panel).toContainText(
    'No one could clear this deal. Draw a card. At best, 6 cards will be left.',
  );
  for (const line of [LOSING_LINE.slice(0, 12), LOSING_LINE.slice(6)]) {
    await game.open('?deal=2');
    await game.keys(`${line}h`);
    await expect(game.panel).toContainText('It could be cleared until move 7');
    await game.button('Go back to where it could be won').click();
    await game.shows(LOSING_LINE.slice(0, 6));
  }
});

test('a failed worker is shown as a failure, and a dead one is replaced', async ({
  game,
  page,
}) => {
  await page.route(WORKER, (route) => route.abort());
  await game.open('?deal=2');
  await game.keys('h');
  await expect(game.panel).toContainText('The hint failed');
  await page.unroute(WORKER);
  await game.button('Try again').click();
  await expect(game.panel).toContainText('You can still clear this');

  await page
    .workers()
    .at(-1)
    .evaluate(() => void setTimeout(() => self.close()));
  await game.keys('3dh');
  await game.shows('3d');
  await expect(game.panel).toContainText('Play the 4♥');
});

test('the caddie marks its chain, gives odds and a reason, and switches goal', async ({ game }) => {
  await game.open('?deal=3');
  await game.keys('c');
  await expect(game.panel).toContainText(/sees only what you see.*clears about 2\d times in 100/);
  await expect(game.panel).toContainText('four twos left for three aces');
  await expect(game.panel.getByRole('listitem').first()).toHaveText(/~2\d%/);
  await expect.poll(game.marks).toBe('17');
  await game.button('Low score').click();
  await expect(game.button('Low score')).toHaveAttribute('aria-pressed', 'true');
  await game.open('?round=2');
  await game.keys('c');
  await expect(game.button('Low score')).toHaveAttribute('aria-pressed', 'true');
});

test('the review grades a hole, steps both ways, and offers practice that sets no records', async ({
  game,
  page,
}) => {
  await game.open('?deal=2');
  await game.keys(LOSING_LINE);
  await game.button('Review').click();
  await expect(game.dialog).toContainText('lost more by choices than by luck');
  await expect(game.dialog).toContainText('could be cleared until move 7');
  await expect(game.dialog.getByRole('img')).toHaveCount(1);
  await page.getByRole('slider').fill('28');
  await game.button('Previous move').click();
  await expect(page.locator('.decision')).toContainText('Move 28: Draw K♥ Mistake');
  await expect(game.dialog.locator('.board')).toHaveAccessibleName(/^Waste: eight of diamonds/);

  await game.press('Watch the best way');
  await game.button('To the end').click();
  await expect(game.dialog.getByRole('img')).toHaveAccessibleName(/ 0 cards in the columns/);
  await game.button('Back').click();
  await game.button('Try again from here').first().click();
  await game.shows('3d2');
  await game.keys(LOSING_LINE.slice(3));
  await expect(game.result).toContainText('Practice sets no records');
  await game.screen('Progress');
  await expect(game.tile('Played')).toHaveText('1');
  await expect(game.dialog).toContainText(/your choices cost [1-9]/);
});

test('deals can be limited to winnable ones, which are marked', async ({ game }) => {
  await game.open('?deal=1');
  await game.screen('Rules and deal numbers');
  await game.button('Winnable').click();
  await game.close();
  await game.keys('n');
  await expect(game.title).toContainText('picked deal');
  await game.title.click();
  await expect(game.dialog).toContainText('picked as winnable');
  expect(isWinnable(deal(/Deal\s(\d+)/.exec(await game.dialog.textContent())[1]))).toBe(true);
});
