// What drawing is worth wherever the present chain could stop: exactly if that is affordable, and
// otherwise by exact work within a corridor. Budgets count work, never time, so results repeat.
import { countRanks, RANK_COUNT } from '../game/cards.ts';
import { type View, wasteRank } from '../game/position.ts';
import { sum } from '../game/sum.ts';
import { type Grid, gridOf } from '../solver/grid.ts';
import { ChainFinder } from './chains.ts';
import { findCorridor, type Guide } from './corridor.ts';
import { arrayBytes, Machine, WORTH_BYTES } from './kernel.ts';
import { refine } from './refine.ts';
import { exactDraws, independentDraws, type StockModel } from './stock-model.ts';
import { type Worth, worthAt } from './worth.ts';

const EXACT_CELLS = 24e6;
/** A tableau's own overhead, in cells. */
const CELLS_PER_TABLEAU = 25;
const EXACT_BYTES = 64e6;
const CORRIDOR_CELLS_PER_SIZE = 350e3;
const CORRIDOR_WIDTH = 400;
/** As in kernels/caddie/reach.ts. */
const DRAWS_SHIFT = 16;

export interface Evaluation {
  readonly exact: boolean;
  /** For each of the view's columns, what playing one of its cards adds to a tableau's index. */
  readonly strides: readonly number[];
  /** Valid until the machine is used again. */
  readonly drawing: (tableau: number) => Worth;
}

interface Job {
  readonly machine: Machine;
  readonly view: View;
  readonly grid: Grid;
  readonly counts: readonly number[];
  readonly reach: number;
}

function workBytes({ ranks, strides }: Grid, { firstOfSize }: StockModel): number {
  const rings = sum(strides.filter((_, column) => ranks[column]!.length > 0));
  return (RANK_COUNT + 1 + rings) * arrayBytes(firstOfSize.at(-1)!);
}

function isAffordable({ machine, grid, view, reach }: Job, stock: StockModel): boolean {
  if (workBytes(grid, stock) > EXACT_BYTES) return false;
  const entries = machine.words(reach);
  let cells = 0;
  for (let tableau = 0; tableau < grid.size; tableau++) {
    const fullest = view.unseen.length - (entries[tableau]! >> DRAWS_SHIFT);
    if (fullest >= 0) cells += CELLS_PER_TABLEAU + stock.firstOfSize[fullest + 1]!;
  }
  return cells <= EXACT_CELLS;
}

/** Returns the address of each tableau's worths in the last `kept` states. */
function runExpectimax(
  { machine, grid, view, reach }: Job,
  stock: StockModel,
  kept: number,
): number {
  const results = machine.allocate(grid.size * kept * WORTH_BYTES);
  const free = machine.top;
  machine.loadStock(stock);
  const bytes = arrayBytes(stock.firstOfSize.at(-1)!);
  // Each ring also has one array that is being written.
  const work = machine.allocate(workBytes(grid, stock) + grid.ranks.length * bytes);
  machine.kernel.expectimax(view.unseen.length, reach, work, bytes, results, kept);
  machine.top = free;
  return results;
}

/** For drawing and for each legal play, the tableaux at which it can lead to a draw. */
function openingsOf({ grid, view }: Job, chains: ChainFinder): number[][] {
  chains.startAt(0);
  const firstCards = new Set(chains.ends.subarray(0, chains.find(wasteRank(view))));
  const plays = grid.ranks.flatMap(([rank], column) => {
    const tableau = grid.strides[column]!;
    if (rank === undefined || !firstCards.has(tableau)) return [];
    chains.startAt(tableau);
    return [[tableau, ...chains.ends.subarray(0, chains.find(rank))]];
  });
  return [[0], ...plays];
}

function estimate(job: Job, stock: StockModel, focus: readonly number[]): Evaluation['drawing'] {
  const { machine, grid, view, counts } = job;
  const sizes = view.unseen.length + 1;
  const guideAt = runExpectimax(job, independentDraws(counts), sizes);
  const chains = new ChainFinder(grid, view.rules);
  const corridor = findCorridor({
    guide: { worths: machine.floats(guideAt), sizes },
    chains,
    counts,
    openings: [...openingsOf(job, chains), ...focus.map((tableau) => [tableau])],
    widthAt(size) {
      const states = stock.firstOfSize[size + 1]! - stock.firstOfSize[size]!;
      return Math.min(CORRIDOR_WIDTH, Math.ceil(CORRIDOR_CELLS_PER_SIZE / states));
    },
  });
  return refine({ machine, guideAt, chains, counts, stock, corridor });
}

let shared: Machine | undefined;

function load(view: View, machine: Machine): Job & Pick<Evaluation, 'strides'> {
  // The kernel's rings are smallest with the tallest column last.
  const order = [...view.columns.keys()].toSorted(
    (a, b) => view.columns[a]!.length - view.columns[b]!.length,
  );
  const grid = gridOf({ ...view, columns: order.map((column) => view.columns[column]!) });
  const strides = view.columns.map((_, column) => grid.strides[order.indexOf(column)]!);
  machine.loadGrid(grid, view.rules);
  const reach = machine.allocate(grid.size * 4);
  machine.kernel.findReach(reach, wasteRank(view));
  return { machine, view, grid, strides, reach, counts: countRanks(view.unseen) };
}

/** The guide alone. It is valid until the machine is used again. */
export function guideFor(view: View): { grid: Grid; strides: readonly number[]; guide: Guide } {
  const job = load(view, (shared ??= new Machine()));
  const sizes = view.unseen.length + 1;
  const worths = job.machine.floats(runExpectimax(job, independentDraws(job.counts), sizes));
  return { ...job, guide: { worths, sizes } };
}

/** `focus` is a chain, as columns, whose end an estimate should weigh however poor it looks. */
export function evaluate(
  view: View,
  focus: readonly number[] = [],
  machine = (shared ??= new Machine()),
): Evaluation {
  const job = load(view, machine);
  const { strides } = job;
  const stock = exactDraws(job.counts);
  if (isAffordable(job, stock)) {
    const results = machine.floats(runExpectimax(job, stock, 1));
    return { exact: true, strides, drawing: (tableau) => worthAt(results, tableau * 2) };
  }
  const focused = focus.length > 0 ? [sum(focus.map((column) => strides[column]!))] : [];
  return { exact: false, strides, drawing: estimate(job, stock, focused) };
}
