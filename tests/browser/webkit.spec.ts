import { By, until } from 'selenium-webdriver';
import { LOSING_LINE } from '../support/fixtures.ts';
import { expect, test } from '../support/table.ts';
import { inWebKit } from '../support/webkit.ts';
import { webKitDriver } from '../../scripts/browsers.ts';

const WAIT = 60_000;

test('WebKit plays a hole, saves it across a reload, hints and reviews', async ({ baseURL }) => {
  const driverPath = webKitDriver();
  test.skip(!driverPath, 'WebKitWebDriver or xvfb-run is not installed.');
  await inWebKit(driverPath, async (driver) => {
    const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), WAIT);
    const type = (keys) => driver.actions().sendKeys(keys).perform();
    const says = (text) =>
      expect
        .poll(() => driver.executeScript('return document.body.textContent'), { timeout: WAIT })
        .toContain(text);

    await driver.get(`${baseURL}?deal=2&lang=en`);
    await (await find(`[aria-label^="Column ${LOSING_LINE[0]}"]`)).click();
    await type(`${LOSING_LINE[1]}h`);
    await says('You can still clear this');
    await driver.navigate().refresh();
    await find('[aria-label="Stock: 15 cards"]');
    // A page that is kept for Back must not hold up the next one, and must still work itself.
    await type(LOSING_LINE.slice(2, 6));
    await driver.get('about:blank');
    await driver.get(`${baseURL}?lang=en`);
    await find('[aria-label="Stock: 14 cards"]');
    await driver.navigate().back();
    await driver.navigate().back();
    await find('[aria-label="Stock: 14 cards"]');
    await type('c');
    await says('times in 100');
    await type(LOSING_LINE.slice(6));
    await says('No more moves');
    await find('.result:not(.unarmed)');
    await driver.findElement(By.xpath('//button[normalize-space()="Review"]')).click();
    await says('Your choices lost this one');
    await find('[aria-label="Turning points"] button');
    await driver.get(`${baseURL}?lang=en#history`);
    await find('.rows button');
    expect(await driver.findElements(By.css('.not-saving'))).toEqual([]);
  });
});
