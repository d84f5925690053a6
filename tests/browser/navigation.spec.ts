import { fixture, LOSING_LINE } from '../support/fixtures.ts';
import { expect, test } from '../support/table.ts';

test('each screen opens from its address, survives a reload, and is closed by Back', async ({
  game,
  page,
}) => {
  for (const [hash, title] of [
    ['#home', 'Golf Solitaire'],
    ['#today', 'Today'],
    ['#tour', 'Tour'],
    ['#learn', 'Learn'],
    ['#progress', 'Progress'],
    ['#history', 'History'],
    ['#settings', 'Settings'],
    ['#cards', 'Real cards'],
    ['#data', 'Your data'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`?deal=2${hash}`);
    await expect(game.dialog).toHaveAccessibleName(title);
    await page.reload();
    await expect(game.dialog).toHaveAccessibleName(title);
    await page.goBack();
    await expect(game.dialog).toBeHidden();
    await game.shows('');
  }
});

test('Back returns to a list where it was left, and Close leaves no entries behind', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await page.goto('icon.svg');
  await page.goto('./#data');
  await page.getByLabel('Import a backup').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: fixture('formats/v1/backup.json'),
  });
  await expect(game.dialog).toContainText('Imported 17');
  await game.screen('History');
  const oldest = game.dialog.getByRole('listitem').last().getByRole('button');
  await oldest.click();
  await expect(page).toHaveURL(/#hole\//);
  await page.goBack();
  await expect(oldest).toBeInViewport();
  await expect(oldest).toBeFocused();
  await page.goForward();
  await game.close();
  await expect(page).toHaveURL(/\/$/);
  await page.goBack();
  await expect(page).toHaveURL(/icon\.svg$/);
});

test('an address cannot show an open hole’s stock without asking', async ({ game, page }) => {
  await game.open('?deal=2');
  await game.keys(LOSING_LINE.slice(0, 5));
  await expect.poll(game.holes).toHaveLength(1);
  const [{ id }] = await game.holes();
  await page.goto(`?deal=2#best-line/${id}`);
  await game.button('Show it anyway').click();
  await expect.poll(game.holes).toMatchObject([{ assists: ['review'] }]);
  await page.goto('?deal=2#review/nothing');
  await expect(game.dialog).toContainText('not in this browser');
});

test('a cancelled file picker closes nothing, and a tap outside loses no text', async ({
  game,
  page,
}) => {
  await game.open();
  await game.screen('Open a board or link');
  await page.getByRole('textbox').fill('Stock: 3 10');
  await page.getByLabel('Open a board file').dispatchEvent('cancel', { bubbles: true });
  await expect(page.getByRole('textbox')).toBeVisible();
  await page.mouse.click(2, 2);
  await expect(game.dialog).toBeHidden();
  await game.screen('Open a board or link');
  await expect(page.getByRole('textbox')).toHaveValue('Stock: 3 10');
});
