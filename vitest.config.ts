import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const isSlow = ({ moduleId }: TestSpecification) => /solver|caddie|command|package/.test(moduleId);

/** So that no core is left waiting for one long file at the end. */
class SlowestFirst extends BaseSequencer {
  override sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return Promise.resolve(files.toSorted((a, b) => Number(isSlow(b)) - Number(isSlow(a))));
  }
}

export default defineConfig({
  define: { PUBLIC_URL: JSON.stringify('https://example.org/golf/') },
  test: {
    // Vitest would leave one of two cores idle.
    maxWorkers: '100%',
    // Each process loads and optimises the engine once, and not once a file.
    isolate: false,
    sequence: { sequencer: SlowestFirst },
    include: ['src/**/*.test.ts', 'tests/*.test.ts'],
    // Vitest reaches each import through a getter, which makes the engine's inner loops far slower.
    execArgv: ['--import', 'tsx'],
    server: {
      deps: { external: [/\/src\/(?:game|solver|caddie)\/(?!.*\.test\.ts)/, /plain-solver/] },
    },
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 120_000,
  },
});
