// Every check, quickest first.
import { run } from './run.ts';

const STATIC_CHECKS = [
  'prettier --check .',
  'tsc',
  'tsc --project scripts',
  'tsc --project src/web/worker',
  'oxlint --type-aware --deny-warnings',
  'knip',
];

async function check(...commands: string[]): Promise<void> {
  console.log(`\n> ${commands.join(' & ')}`);
  await run(commands);
}

// Only the last check needs them, so they download meanwhile.
const browsers = run(['tsx scripts/install-browsers.ts']);
await check(...STATIC_CHECKS);
await check('vitest run');
await browsers;
await check('playwright test');
