// Every check, quickest first.
import { messageOf } from '../src/game/errors.ts';
import { browserPath, webKitDriver } from './browsers.ts';
import { run } from './run.ts';

try {
  process.env.CHROME_PATH = await browserPath('chromium');
  process.env.FIREFOX_PATH = await browserPath('firefox');
  if (!webKitDriver())
    console.error('The WebKit test will be skipped: WebKitWebDriver or xvfb-run is not installed.');
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}

const STATIC_CHECKS = [
  'prettier --check .',
  'tsc',
  'tsc --project scripts',
  'tsc --project src/web/worker',
  'oxlint --type-aware --deny-warnings',
  'knip',
];

for (const checks of [STATIC_CHECKS, ['vitest run'], ['playwright test']]) {
  console.log(`\n> ${checks.join(' & ')}`);
  await run(checks);
}
