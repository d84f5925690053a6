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

await check(...STATIC_CHECKS);
// Only the last check needs the browsers, so they download meanwhile.
await check('vitest run', 'tsx scripts/install-browsers.ts');
await check('playwright test');
