import { defineConfig } from 'vitest/config';

export default defineConfig({
  define: { PUBLIC_URL: JSON.stringify('https://example.org/golf/') },
  test: {
    // Vitest would leave one of two cores idle.
    maxWorkers: '100%',
    include: ['src/**/*.test.ts', 'tests/*.test.ts'],
    // Vitest reaches each import through a getter, which makes the engine's inner loops far slower.
    execArgv: ['--import', 'tsx'],
    server: { deps: { external: [/\/src\/(?:game|solver|caddie)\/(?!.*\.test\.ts)/] } },
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 120_000,
  },
});
