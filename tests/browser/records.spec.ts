import { readFileSync } from 'node:fs';
import { deal, solve } from '../../src/index.ts';
import { fixture, LOSING_LINE, WINNING_LINE } from '../support/fixtures.ts';
import { bestLine, expect, gameOn, SPEED_RULES, test } from '../support/table.ts';

const BACKUP = String(fixture('formats/backup-v1.json'));
const asFile = (text) => ({
  name: 'backup.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

test('a whole round: it resumes, a first finish stands, and a conceded hole scores its cards', async ({
  game,
  page,
}) => {
  await game.open('?round=2');
  await game.keys(`${LOSING_LINE}${'u'.repeat(LOSING_LINE.length - 3)}${WINNING_LINE.slice(3)}n`);
  await expect(game.title).toContainText('Hole 2 of 9');
  await game.keys('n');
  await game.button('Give it up').click();
  await expect(game.panel).toContainText('Hole 2 conceded');
  const scores = [12, 35];
  for (let number = 4; number <= 10; number++) {
    if (number === 6) {
      await game.open('?deal=1');
      await game.open('?round=2');
    }
    await expect(game.title).toContainText(`Hole ${number - 1} of 9`);
    await game.keys(bestLine(number) + (number < 10 ? 'n' : ''));
    scores.push(solve(deal(number)).bestScore);
  }
  const total = scores.reduce((a, b) => a + b);
  await expect(game.panel).toContainText(`Round complete: ${total} (`);
  await game.button('Scorecard').click();
  await expect(page.locator('.scorecard .mark')).toHaveText(scores.map(String));
  await expect(page.locator('tfoot td')).toHaveText(
    ['45', String(total), '', /^-?\d+$/, /^-?\d+$/],
    { timeout: 90_000 },
  );
  await game.open('?deal=1');
  await game.open('?round=2');
  await game.button('Play this round again').click();
  await expect(game.title).toContainText('Hole 1 of 9');
});

test.describe('in Auckland', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily deal follows the local date, and keeps a streak', async ({ game, page }) => {
    for (const day of [24, 25]) {
      await page.clock.setFixedTime(`2026-12-${day - 1}T20:00Z`);
      await game.open();
      await game.screen('Daily deal');
      await game.button('Play today’s deal').click();
      await game.shows('', { deal: `202612${day}` });
      await game.keys(bestLine(`202612${day}`));
    }
    await game.screen('Daily deal');
    await page.getByRole('button', { name: /^23 December/ }).click();
    await expect(game.title).toContainText('Daily 2026-12-23');
    await game.keys(bestLine(20261223));
    await game.screen('Daily deal');
    await expect(game.tile('Streak')).toHaveText('2');
    await expect(page.getByRole('button', { name: /^23 December ?, score -?\d+$/ })).toBeVisible();
    await expect(page.getByRole('button', { name: /^26 December/ })).toBeDisabled();
  });
});

test('a friend races a hole from its code or link in a clean profile', async ({
  game,
  page,
  browser,
}) => {
  const line = bestLine(2, SPEED_RULES);
  await game.open('?deal=2&mode=speed');
  await game.keys(` ${line}`);
  const time = await game.figure('time').textContent();
  await game.button('Share').click();
  await expect(game.dialog).toContainText('only on your computer');
  await expect(page.getByRole('textbox', { name: 'Your result' })).toHaveValue(
    new RegExp(`Cleared in ${time}[^\n]*\ngolf:deal=2&[^\n]*speed$`),
  );
  const code = await page.getByRole('textbox', { name: 'This hole' }).inputValue();

  const friend = gameOn(await (await browser.newContext()).newPage());
  await friend.open();
  await friend.screen('Open a board or link');
  await friend.page.getByRole('textbox').fill(code.slice(0, -9));
  await friend.button('Play').click();
  await expect(friend.dialog).toContainText('cut short or altered');
  await friend.open(`?${code.slice('golf:'.length)}).`);
  await expect(friend.panel).toContainText(`Your friend: cleared in ${time}`);
  await friend.keys(` ${line.slice(0, 14)}`);
  await expect(friend.panel).toContainText(/s behind/);
  await expect(friend.page.locator('.splits li').first()).toHaveText(/^[+-]?\d/);
  await friend.keys(line.slice(14));
  await expect(friend.panel).toContainText(`Your friend says ${time}`);
  await expect(friend.page.locator('body')).not.toContainText(/verified/i);
  await friend.page.context().close();
});

test('speed play races your own best, and keeps first sight apart from repeats', async ({
  game,
  page,
}) => {
  const line = bestLine(2, SPEED_RULES);
  await game.open('?deal=2&mode=speed');
  await game.keys(` ${line}r`);
  await expect(game.panel).toContainText('Your best here');
  await game.keys(` pp${line}`);
  await game.button('Timing').click();
  await expect(game.dialog.getByRole('row')).toHaveCount(6);
  await game.screen('Statistics');
  await expect(page.getByRole('table', { name: 'first sight' }).getByRole('cell')).toHaveText([
    '2',
    '0',
    /\d{4}/,
  ]);
  await expect(page.getByRole('table', { name: 'repeats' }).getByRole('cell')).toHaveText([
    '2',
    '1',
    /\d{4}/,
  ]);
  await expect(game.dialog).toContainText('Two minutes: reached');
  await game.button('Close').click();
  await game.keys('n');
  await expect(game.panel).toContainText('Your best pace');
});

test('statistics and history derive from the holes played', async ({ game, page }) => {
  await game.open('?deal=1');
  await game.keys('dn');
  await game.open('?deal=2');
  await game.keys(`${WINNING_LINE}r${LOSING_LINE}r3du${WINNING_LINE.slice(1)}`);
  await game.screen('Statistics');
  await expect(game.tile('Played')).toHaveText('3');
  await expect(game.tile('Won of winnable')).toHaveText('1 of 2');
  await expect(game.tile('Mean score')).toHaveText('14.0');
  await game.button('Assisted').click();
  await expect(game.tile('Played')).toHaveText('1');

  await game.screen('History');
  await page.getByRole('button', { name: /12 cards left/ }).click();
  await game.button('Replay').click();
  await expect(game.dialog).toContainText('39 of 39');
  await game.button('Back').click();
  await game.button('Try again').click();
  await game.shows('');
});

test('a backup merges without duplicates, a bad one changes nothing, and erasing asks first', async ({
  game,
  page,
}) => {
  const importing = async (text, message) => {
    await page.getByLabel('Import a backup').setInputFiles(asFile(text));
    await expect(page.getByRole('alert')).toContainText(message);
  };
  const exported = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      game.button(name).click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  };
  await game.open('?deal=1');
  await game.screen('Your data');
  await importing(BACKUP.replace('"version": 1', '"version": 3'), 'newer version');
  await importing(BACKUP.replace('"abandoned"', '"finished"'), 'hole 5 of the backup is damaged');
  expect(await game.holes()).toHaveLength(1);
  await importing(BACKUP, 'Imported 6 new holes');
  const backup = await exported('Export a backup');
  const { holes, settings } = JSON.parse(BACKUP);
  expect(JSON.parse(backup)).toMatchObject({
    settings,
    holes: expect.arrayContaining(
      holes.map(({ deal: number, rules, opening, mode, status, moves, times, assists }) =>
        expect.objectContaining({
          deal: number,
          rules,
          opening,
          mode,
          status,
          moves,
          times,
          assists,
        }),
      ),
    ),
  });
  await importing(backup, 'Imported 0 new holes');
  expect((await exported('Export history as CSV')).trim().split('\n')).toHaveLength(7);

  await game.button('Erase all data…').click();
  expect(await game.holes()).toHaveLength(7);
  await Promise.all([page.waitForEvent('load'), game.button('Erase everything').click()]);
  await expect.poll(game.holes).toMatchObject([{ moves: '' }]);
  await expect(page.locator('html')).toHaveAttribute('data-felt', 'green');
});
