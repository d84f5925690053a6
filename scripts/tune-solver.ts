// Tunes the costs by which the solver orders a narrow sweep, to visit the fewest nodes on winnable
// deals that no test or published figure uses. They only order the search, and never decide it.
import { writeFileSync } from 'node:fs';
import { deal } from '../src/index.ts';
import { COSTS, COSTS_END, VISITED } from '../src/solver/generated/layout.ts';
import { KERNEL } from '../src/solver/generated/kernel.ts';
import { createSimdEngine } from '../src/solver/simd.ts';
import { startKernel } from '../src/solver/wasm.ts';
import { descend } from './descend.ts';
import { formatted } from './write-data.ts';

/** Three of the costs of slack are added in one byte. */
const MOST_COST = 85;

const kernel = startKernel(KERNEL)!;
const engine = createSimdEngine(kernel)!;
if (!(kernel.memory instanceof WebAssembly.Memory)) throw new Error('The kernel has no memory.');
const costs = new Uint8Array(kernel.memory.buffer).subarray(COSTS, COSTS_END);
const visited = new Uint32Array(kernel.memory.buffer, VISITED, 1);
const deals = Array.from({ length: 3000 }, (_, index) => deal(2_000_001 + index)).filter((start) =>
  engine.isWinnable(start),
);

const tuned = descend(
  [...costs],
  Array.from(costs, () => ({ step: 3, least: 0, most: MOST_COST })),
  (values) => {
    costs.set(values);
    visited[0] = 0;
    for (const start of deals) engine.isWinnable(start);
    return visited[0];
  },
);
const file = 'kernels/solver/costs.ts';
writeFileSync(
  file,
  await formatted(file, `export const COSTS = memory.data<u8>([${tuned.join()}], 16);`),
);
