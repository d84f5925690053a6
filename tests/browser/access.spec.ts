import { AxeBuilder } from '@axe-core/playwright';
import { fixture, LOSING_LINE, WINNING_LINE } from '../support/fixtures.ts';
import { bestLine, expect, SPEED_RULES, test } from '../support/table.ts';

const SCREENS = [
  'Daily deal',
  'Nine-hole rounds',
  'Deal and rules',
  'Open a board or link',
  'Statistics',
  'Share',
  'Settings',
  'How to play',
  'How winnable is Golf?',
  'Keys',
  'Your data',
  'History',
];

for (const [colorScheme, viewport] of [
  ['light', { width: 320, height: 568 }],
  ['dark', { width: 1280, height: 800 }],
] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport, reducedMotion: 'reduce' });

    test('no screen has an axe violation or scrolls sideways', async ({ game, page }) => {
      test.slow();
      async function audit(name) {
        const { violations } = await new AxeBuilder({ page })
          .options({ rules: { 'target-size': { enabled: true } } })
          .setLegacyMode()
          .analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            name,
          )
          .toEqual([]);
        const overflow = await page
          .locator('.screen-body')
          .evaluateAll((bodies) => bodies.some((body) => body.scrollWidth > body.clientWidth));
        expect.soft(overflow, name).toBe(false);
      }
      async function auditAfter(name, action, text) {
        await action();
        await expect(page.locator('body')).toContainText(text);
        await audit(name);
      }
      const press = (name) => () => game.button(name).click();

      await auditAfter('table', () => game.open('?round=2'), 'Hole 1');
      await auditAfter('caddie', () => game.keys('c'), 'never peeks');
      await auditAfter('hint', () => game.keys(`${LOSING_LINE.slice(0, 9)}h`), 'since move 7');
      await auditAfter('result', () => game.keys(LOSING_LINE.slice(9)), 'Best possible: -5');
      await auditAfter('review', press('Review'), 'You started with');
      await auditAfter('replay', press('Watch the best line'), 'found by looking');
      await auditAfter('start', () => game.open('?deal=2&mode=speed'), 'Start');
      await game.keys(` ${bestLine(2, SPEED_RULES)}`);
      await auditAfter('timing', press('Timing'), 'First look');
      await game.button('Close').click();
      await auditAfter('race', () => game.keys('r 1'), 'Your best here');
      await auditAfter('menu', press('Menu'), 'Your data');
      for (const name of SCREENS) await auditAfter(name, () => game.screen(name), name);
      await auditAfter(
        'past hole',
        () => game.dialog.getByRole('listitem').first().click(),
        'Try again',
      );
      await game.open(new URL(String(fixture('formats/link-v1.txt'))).search);
      await auditAfter(
        'friend',
        () => page.getByRole('button', { name: /^Your friend/ }).click(),
        'friend’s word',
      );
    });
  });
}

test('a whole hole is played through the accessibility tree, and focus never jumps', async ({
  game,
  page,
}) => {
  await game.open('?deal=2');
  await expect(page.getByRole('group', { name: 'Table' })).toMatchAriaSnapshot(`
    - 'button "Column 1: six of spades; beneath it four of spades, two of diamonds, five of clubs, queen of diamonds"'
    - 'button "Stock: 16 cards"'
    - 'img "Waste: two of spades."'
  `);
  await expect(page.locator('[aria-live]')).toHaveCount(1);
  await game.keys('b');
  await expect(game.status).toContainText(
    'Waste: two of spades. Exposed: 1, six of spades; 2, four of hearts;',
  );

  const order = '1234567d';
  const said = [
    'Played ace of clubs. Uncovered queen of hearts.',
    'Drew three of spades. 15 left.',
  ];
  let at = 0;
  await game.target('1').focus();
  for (const [index, move] of WINNING_LINE.split('').entries()) {
    for (; at < order.indexOf(move); at++) await page.keyboard.press('Tab');
    for (; at > order.indexOf(move); at--) await page.keyboard.press('Shift+Tab');
    await page.keyboard.press(index % 2 === 0 ? 'Enter' : 'Space');
    await expect(game.status).toContainText(said[index] ?? /^(Played|Drew)/);
    await expect(game.target(move)).toBeFocused();
  }
  await expect(game.status).toContainText('Column 3 is empty. Cleared. Score -5.');
});

test('a dialog gives focus back, and single-key shortcuts can be turned off', async ({
  game,
  page,
}) => {
  await game.open('?deal=2');
  await game.target('2').focus();
  await game.keys('?');
  await expect(game.dialog).toContainText('Play a column');
  await game.keys('3');
  await page.keyboard.press('Escape');
  await expect(game.target('2')).toBeFocused();
  await game.toggle('Single-key shortcuts');
  await game.keys('3dn');
  await game.shows('');
});

const faults = () => {
  const panel = document.querySelector('.panel').getBoundingClientRect();
  // oxlint-disable-next-line unicorn/consistent-function-scoping -- runs in the page
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect());
  return {
    outside: boxes('.card, .toolbar button, .header button').filter(
      (box) => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
    ).length,
    hidden: boxes('.card').filter(
      (box) =>
        box.right > panel.left + 1 &&
        box.left < panel.right - 1 &&
        box.bottom > panel.top &&
        box.top < panel.bottom,
    ).length,
    cut: boxes('.result button').filter((box) => box.bottom > panel.bottom).length,
    scrolls:
      document.documentElement.scrollHeight > innerHeight ||
      document.documentElement.scrollWidth > innerWidth,
  };
};

test('the table fills any window without scrolling, with the result clear of the cards', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('?deal=2');
  await game.keys(`${'d'.repeat(16)}7647741`);
  await expect(game.panel).toContainText('Best possible: -5');
  for (const side of ['right', 'left']) {
    for (const [width, height] of [
      [320, 480],
      [320, 568],
      [568, 320],
      [390, 844],
      [844, 390],
      [640, 400],
      [768, 1024],
      [700, 720],
      [1024, 768],
      [2560, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(faults), `${width}x${height}, ${side}-handed`)
        .toEqual({ outside: 0, hidden: 0, cut: 0, scrolls: false });
    }
    expect((await game.centre('d')).x > 1280).toBe(side === 'right');
    await game.toggle('Left-handed layout');
  }
});
