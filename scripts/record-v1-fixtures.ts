// Plays a little of everything on the release that wrote format version 1, and records what it
// stored. Build commit 9f24a8a, serve it with `golf play`, and pass its address.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { deal, type RuleSet, solve } from '../src/index.ts';
import { browserPath, QUIET_CHROMIUM } from './browsers.ts';

const FOLDER = 'tests/fixtures/formats/v1';
const LOSING_LINE = '3d221d27647747dd5d1d1dd21dddddddd142436';
const best = (number: number, ruleSet: Partial<RuleSet> = {}) => solve(deal(number, ruleSet)).moves;
const SPEED_LINE = best(2, { rules: 'wrap', opening: 'free' });

/** Runs in the page. */
async function readStorage() {
  // oxlint-disable-next-line unicorn/consistent-function-scoping -- runs in the page
  const resultOf = <T>(request: IDBRequest<T>) =>
    new Promise<T>((done) => request.addEventListener('success', () => done(request.result)));
  const database = await resultOf(indexedDB.open('golf-solitaire'));
  const stores = [];
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf(store.getAll()),
    ]);
    stores.push({
      name,
      options: { keyPath: store.keyPath, autoIncrement: store.autoIncrement },
      indexes: [...store.indexNames],
      records: keys.map((key, index) => [key, values[index]]),
    });
  }
  const [local, session] = [localStorage, sessionStorage].map((area) =>
    Object.fromEntries(Object.entries(area)),
  );
  return { local, session, stores };
}

const browser = await chromium.launch({
  executablePath: await browserPath('chromium'),
  args: QUIET_CHROMIUM,
});
const page = await browser.newPage({ timezoneId: 'Europe/Berlin', serviceWorkers: 'block' });
// tsx wraps named functions in this helper, and one of them runs in the page.
await page.addInitScript('globalThis.__name = (named) => named');
const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
const type = (keys: string) => page.keyboard.type(keys, { delay: 15 });

async function open(query: string, keys = ''): Promise<void> {
  await page.goto(process.argv[2] + query);
  await page.waitForSelector('.target');
  await type(keys);
}

async function screen(name: string): Promise<void> {
  await press('Menu');
  await press(name);
}

async function download(button: string, file: string): Promise<void> {
  const [saved] = await Promise.all([page.waitForEvent('download'), press(button)]);
  writeFileSync(`${FOLDER}/${file}`, readFileSync(await saved.path()));
}

await page.clock.setSystemTime('2026-12-23T12:00Z');
await open('?daily=2026-12-23', best(20261223));
await page.clock.setSystemTime('2026-12-24T12:00Z');
await open('?daily=2026-12-24', `dddr${best(20261224)}`);
await page.clock.setSystemTime('2026-12-25T12:00Z');
await open('?daily=2026-12-25', best(20261225));

await open('?deal=2', LOSING_LINE);
await press('Review');
await page.getByText('You started with').waitFor();
await press('Try again from here');
await type(LOSING_LINE.slice(3));

await open('?deal=4', 'h');
await page.getByText('Still winnable').first().waitFor();
await type(`du${best(4)}`);
await open('?deal=1', 'ddn');

await open('?deal=2&mode=speed', ` pp${SPEED_LINE}`);
await press('Share');
const code = await page.getByRole('textbox', { name: 'This hole' }).inputValue();
await open(`?${code.slice('golf:'.length)}`, ` ${SPEED_LINE}`);
await open('?deal=7&mode=speed', ' 1p');

await open('?deal=9');
await screen('Open a board or link');
await page.getByRole('textbox').fill(readFileSync('tests/fixtures/boards/plain.txt', 'utf8'));
await press('Play');
await page.getByText('Your board').first().waitFor();
await type(best(2));

await open('?round=2', `${best(2)}ndn${best(4).slice(0, 6)}`);
await screen('Settings');
await press('Blue');
await page.getByLabel('Four-colour deck').click();
await press('Close');

await screen('Your data');
await download('Export a backup', 'backup.json');
await download('Export history as CSV', 'history.csv');
await press('Close');

// These last moves reach the journal and not the database.
await sleep(500);
await page.evaluate(() => {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
});
await type(best(4).slice(6, 9));
writeFileSync(`${FOLDER}/storage.json`, `${JSON.stringify(await page.evaluate(readStorage))}\n`);
writeFileSync(`${FOLDER}/code.txt`, `${code}\n`);
await browser.close();
