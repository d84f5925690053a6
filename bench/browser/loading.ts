import { exec } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { report } from '../figures.ts';
import { ADDRESS, DEBUGGING_PORT, type Phone, SLOWDOWN } from './page.ts';

const SITE = 'dist/site';
const LIGHTHOUSE = 'lighthouse@12.8.2';

/** The part of Lighthouse's report that is read here. */
interface Audit {
  readonly categories: Record<string, { id: string; score: number }>;
  readonly audits: Record<string, { displayValue: string }>;
  readonly environment: { benchmarkIndex: number };
}

function gzipped(files: readonly string[]): string {
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`${SITE}/${file}`)).length,
    0,
  );
  return `${(bytes / 1000).toFixed(1)} kB gzipped, in ${files.length} files`;
}

export async function transferred({ page }: Phone): Promise<void> {
  const requested = new Set<string>();
  page.on('request', (request) =>
    requested.add(new URL(request.url()).pathname.slice(1) || 'index.html'),
  );
  // The table must be playable without the typeface, so that is held back and not counted.
  await page.route('**/*.woff2', () => undefined);
  await page.goto(`${ADDRESS}?deal=2`, { waitUntil: 'commit' });
  await page.waitForSelector('.target');
  const needed = [...requested].filter((file) => !file.endsWith('.woff2'));
  await page.keyboard.press('d');
  await page.waitForSelector('[aria-label="Stock: 15 cards"]');
  report('Fetched before the first move', gzipped(needed));
  const everything = readdirSync(SITE, { recursive: true, encoding: 'utf8' });
  const inEnglish = everything.filter(
    (file) => file.includes('.') && !/words\.(?!en\.)/.test(file),
  );
  report('The whole offline game, in one language', gzipped(inEnglish));
}

/** It is fetched when it is wanted, as it would add over a hundred packages to every install. */
export async function lighthouseScores(): Promise<void> {
  const { stdout } = await promisify(exec)(
    [
      `npx --yes ${LIGHTHOUSE} ${ADDRESS} --port=${DEBUGGING_PORT} --output=json --quiet`,
      '--only-categories=performance,accessibility,best-practices',
      `--throttling.cpuSlowdownMultiplier=${SLOWDOWN} --no-enable-error-reporting`,
    ].join(' '),
    { maxBuffer: Infinity },
  );
  const { categories, audits, environment }: Audit = JSON.parse(stdout);
  const scores = Object.values(categories).map(
    ({ id, score }) => `${id} ${Math.round(100 * score)}`,
  );
  const timings = ['largest-contentful-paint', 'total-blocking-time'].map(
    (id) => `${id} ${audits[id]?.displayValue}`,
  );
  report('Lighthouse, mobile', scores.join(', '));
  report(`  On a machine that it rates ${environment.benchmarkIndex}`, timings.join(', '));
}
