import { deal, isWinnable } from '../../src/index.ts';
import { LOSING_LINE } from '../support/fixtures.ts';
import { expect, test } from '../support/table.ts';

const WORKER = '**/assets/worker-*.js';

test('the hint says that it peeks, and can be a draw while a card fits', async ({ game, page }) => {
  await game.open('?deal=2');
  await game.keys('3d2');
  await expect(page.locator('body')).not.toContainText(/winnable|Best possible/i);
  await game.keys('h');
  await expect(game.panel).toContainText('looks at the stock');
  await expect(game.panel).toContainText('Still winnable. Draw');
  await expect(page.locator('[data-mark]')).toHaveAttribute('data-pile', 'stock');
});

test('the hint tells a lost deal from a lost hole, and goes back', async ({ game }) => {
  await game.open('?deal=1');
  await game.keys('h');
  await expect(game.panel).toContainText(
    'This deal could never be won. Draw, for a best score of 6',
  );
  for (const line of [LOSING_LINE.slice(0, 12), LOSING_LINE.slice(6)]) {
    await game.open('?deal=2');
    await game.keys(`${line}h`);
    await expect(game.panel).toContainText('No longer winnable since move 7');
    await game.button('Go back to before move 7').click();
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
  await expect(game.panel).toContainText('Still winnable');

  await page
    .workers()
    .at(-1)
    .evaluate(() => void setTimeout(() => self.close()));
  await game.keys('3dh');
  await game.shows('3d');
  await expect(game.panel).toContainText('Play the 4♥');
});

test('the caddie marks its chain, gives odds and a reason, and switches goal', async ({
  game,
  page,
}) => {
  await game.open('?deal=3');
  await game.keys('c');
  await expect(game.panel).toContainText('never peeks · estimate');
  await expect(game.panel).toContainText('four twos left for three aces');
  await expect(game.panel.getByRole('listitem').first()).toHaveText(/~2\d% score \d/);
  await expect(page.locator('[data-mark="1"]')).toHaveAttribute('data-pile', 'column-7');
  await expect(page.locator('[data-mark="2"]')).toHaveAttribute('data-pile', 'column-1');
  await game.button('For strokes').click();
  await expect(game.button('For strokes')).toHaveAttribute('aria-pressed', 'true');
  await game.open('?round=2');
  await game.keys('c');
  await expect(game.button('For strokes')).toHaveAttribute('aria-pressed', 'true');
});

test('the review grades a hole, steps both ways, and offers practice that sets no records', async ({
  game,
  page,
}) => {
  await game.open('?deal=2');
  await game.keys(LOSING_LINE);
  await game.button('Review').click();
  await expect(game.dialog).toContainText('lost more by choices than by luck');
  await expect(game.dialog).toContainText('no longer winnable after move 7');
  await page.getByRole('slider').fill('28');
  await game.button('Previous move').click();
  await expect(page.locator('.decision')).toContainText('Move 28: Draw K♥ Mistake');
  await expect(game.dialog.locator('.board')).toHaveAccessibleName(/^Waste: eight of diamonds/);

  await game.button('Watch the best line').click();
  await game.button('To the end').click();
  await expect(game.dialog.locator('.board')).toHaveAccessibleName(/ 0 cards in the columns/);
  await game.button('Back').click();
  await game.button('Try again from here').first().click();
  await game.shows('3d2');
  await game.keys(LOSING_LINE.slice(3));
  await expect(game.panel).toContainText('Practice sets no records');
  await game.screen('Statistics');
  await expect(game.tile('Played')).toHaveText('1');
  await expect(game.tile('Skill, points a hole')).toHaveText(/^-\d/);
});

test('deals can be limited to winnable ones, which are marked', async ({ game }) => {
  await game.open('?deal=1');
  await game.title.click();
  await game.button('Winnable').click();
  await game.button('Close').click();
  await game.keys('n');
  await expect(game.title).toContainText('winnable');
  expect(isWinnable(deal(/Deal (\d+)/.exec(await game.title.textContent())[1]))).toBe(true);
});
