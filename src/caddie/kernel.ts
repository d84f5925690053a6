// This side of the kernel in kernels/caddie: its memory, and the position written into it.
import { fitMasks, type Rules } from '../game/rules.ts';
import { sum } from '../game/sum.ts';
import { NO_CARD } from '../solver/generated/layout.ts';
import type { Grid } from '../solver/grid.ts';
import { startKernel } from '../solver/wasm.ts';
import { KERNEL, startPortableKernel } from './generated/kernel.ts';
import {
  CARDS,
  COLUMN_BYTES,
  FIRST_OF_SIZE,
  FITS,
  HEIGHTS,
  ODDS,
  STRIDES,
  WORTH_BYTES,
} from './generated/layout.ts';
import type { StockModel } from './stock-model.ts';

interface Kernel {
  memory: WebAssembly.Memory;
  useStock(ends: number, edges: number): void;
  findReach(entries: number, waste: number): void;
  fill(target: number, states: number, chance: number, saved: number): void;
  bestOf(target: number, a: number, b: number, states: number): void;
  atLeast(target: number, source: number, states: number, chance: number, saved: number): void;
  expectDraw(target: number, again: number, from: number, to: number): void;
  expectimax(
    stockSize: number,
    reach: number,
    work: number,
    arrayBytes: number,
    results: number,
    isGuide: boolean,
  ): void;
}

const PAGE_BYTES = 1 << 16;

/** The room for an array of worths, padded for the kernel's 16-byte steps. */
export function arrayBytes(states: number): number {
  return Math.ceil((states + 1) / 2) * 2 * WORTH_BYTES;
}

/** The kernel, with its memory handed out as a stack. Allocating invalidates earlier views. */
export class Machine {
  readonly kernel: Kernel;
  /** The next free address. Lower it to free what was allocated since. */
  top = PAGE_BYTES;

  constructor(started: object = startKernel(KERNEL) ?? startPortableKernel()) {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- kernels/caddie/index.ts
    this.kernel = started as Kernel;
  }

  allocate(bytes: number): number {
    const address = this.top;
    this.top += Math.ceil(bytes / 16) * 16;
    const lacking = this.top - this.kernel.memory.buffer.byteLength;
    if (lacking > 0) this.kernel.memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return address;
  }

  words(address: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, address);
  }

  floats(address: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, address);
  }

  /** Starts afresh on these columns. */
  loadGrid(grid: Grid, rules: Rules): void {
    const { memory } = this.kernel;
    this.top = PAGE_BYTES;
    const cards = new Uint8Array(memory.buffer, CARDS, grid.ranks.length * COLUMN_BYTES).fill(
      NO_CARD,
    );
    grid.ranks.forEach((ranks, column) => cards.set(ranks, column * COLUMN_BYTES));
    this.words(HEIGHTS).set(grid.ranks.map((ranks) => ranks.length));
    this.words(STRIDES).set([...grid.strides, grid.size]);
    this.words(FITS).set(fitMasks(rules));
  }

  /** Every draw has today's odds, so a state is only a size. Cheap, and too pessimistic. */
  loadIndependentDraws(counts: readonly number[]): void {
    const size = sum(counts);
    this.floats(ODDS).set(counts.map((count) => count / Math.max(1, size)));
    this.words(FIRST_OF_SIZE).set([...Array(size + 2).keys()]);
  }

  loadStock({ firstOfSize, edgeEnds, edges }: StockModel): void {
    const [endsAt, edgesAt] = [this.allocate(edgeEnds.byteLength), this.allocate(edges.byteLength)];
    this.words(endsAt).set(edgeEnds);
    this.words(edgesAt).set(edges);
    this.words(FIRST_OF_SIZE).set(firstOfSize);
    this.kernel.useStock(endsAt, edgesAt);
  }
}
