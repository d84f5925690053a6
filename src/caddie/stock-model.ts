import { sum } from '../game/sum.ts';
import { EDGE_RANK_SHIFT } from './generated/layout.ts';

/** The states that the stock can be in, sorted by size, and the draws between them. */
export interface StockModel {
  /** For each size, its first state; then the number of states. */
  readonly firstOfSize: readonly number[];
  /** For each state from -1 on, the byte offset at which its edges end. */
  readonly edgeEnds: Int32Array;
  /** Two words an edge, as kernels/caddie/worth.ts has them. */
  readonly edges: Int32Array;
}

/** The number of different things that can be left of a stock with these rank counts. */
function stateCount(counts: readonly number[]): number {
  return counts.reduce((product, count) => product * (count + 1), 1);
}

type AddEdge = (rank: number, next: number, odds: number) => void;

function build(
  firstOfSize: readonly number[],
  mostEdges: number,
  listEdges: (state: number, add: AddEdge) => void,
): StockModel {
  const states = firstOfSize.at(-1)!;
  const edgeEnds = new Int32Array(states + 1);
  const edges = new Int32Array(states * mostEdges * 2);
  const floats = new Float32Array(edges.buffer);
  let end = 0;
  const add: AddEdge = (rank, next, odds) => {
    edges[end++] = next | (rank << EDGE_RANK_SHIFT);
    floats[end++] = odds;
  };
  for (let state = 1; state < states; state++) {
    listEdges(state, add);
    edgeEnds[state + 1] = end * 4;
  }
  return { firstOfSize, edgeEnds, edges: edges.subarray(0, end) };
}

/** A state is the number left of each rank. */
export function exactDraws(counts: readonly number[]): StockModel {
  const ranks = [...counts.keys()].filter((rank) => counts[rank]! > 0);
  const strides = ranks.map((_, digit) => stateCount(counts.slice(0, ranks[digit])));
  const total = stateCount(counts);
  const countIn = (code: number, digit: number) =>
    ((code / strides[digit]!) | 0) % (counts[ranks[digit]!]! + 1);

  // Within a size, states with as many edges sit together, which keeps the kernel's loop predictable.
  const keys = new Int32Array(total);
  const firstOfSize = Array.from({ length: sum(counts) + 2 }, () => 0);
  for (let code = 0; code < total; code++) {
    let size = 0;
    let distinct = 0;
    for (let digit = 0; digit < ranks.length; digit++) {
      const count = countIn(code, digit);
      size += count;
      distinct += Math.sign(count);
    }
    keys[code] = (size << 20) | (distinct << 16) | code;
    firstOfSize[size + 1]!++;
  }
  keys.sort();
  for (let size = 1; size < firstOfSize.length; size++)
    firstOfSize[size]! += firstOfSize[size - 1]!;
  const stateOf = new Uint16Array(total);
  keys.forEach((key, state) => (stateOf[key & 0xffff] = state));

  return build(firstOfSize, ranks.length, (state, add) => {
    const code = keys[state]! & 0xffff;
    const size = keys[state]! >> 20;
    for (let digit = 0; digit < ranks.length; digit++) {
      const count = countIn(code, digit);
      if (count > 0) add(ranks[digit]!, stateOf[code - strides[digit]!]!, count / size);
    }
  });
}
