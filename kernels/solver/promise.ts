// Ranks a level's nodes for a narrow sweep. The weights only order the search, never decide it.
import { row, STOCK_SLACK } from './bound';
import { COSTS } from './costs';
import { drawsToPlay, NODE_BYTES, playedFrom, PROMISE, SLACK } from './node';
import { COLUMNS, DRAWN_LANE, height } from './problem';

/** For each watched set, by its slack from -1 up. */
const COST_OF_SLACK = COSTS;
/** For each column, by the cards left in it. */
const COST_OF_HEIGHT = COST_OF_SLACK + 16;
/** For each column, by the draws until its card fits. */
const COST_OF_WAIT = COST_OF_HEIGHT + 6;
const LONGEST_WAIT = 5;
const COST_PER_DRAW = COST_OF_WAIT + LONGEST_WAIT + 1;
export const COSTS_END = COST_PER_DRAW + 1;

const BUCKETS = 256;
const COST_PER_BUCKET = 8;
const HISTOGRAM = memory.data(BUCKETS * 2, 16);

function slackCosts(node: usize, drawn: i32, part: i32): v128 {
  const slack = i8x16.add(v128.load(node + part, SLACK), row(STOCK_SLACK, drawn, part));
  return i8x16.swizzle(v128.load(COST_OF_SLACK), i8x16.add(slack, i8x16.splat(1)));
}

function sumOfBytes(bytes: v128): i32 {
  const words = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const pairs = i32x4.add(words, i32x4.shuffle(words, words, 2, 3, 0, 1));
  return i32x4.extract_lane(pairs, 0) + i32x4.extract_lane(pairs, 1);
}

function promiseOf(node: usize): i32 {
  const drawn = <i32>load<u8>(node, DRAWN_LANE);
  const lower = i8x16.add(slackCosts(node, drawn, 0), slackCosts(node, drawn, 16));
  let cost =
    drawn * <i32>load<u8>(COST_PER_DRAW) +
    sumOfBytes(i8x16.add(lower, slackCosts(node, drawn, 32)));
  for (let column = 0; column < COLUMNS; column++) {
    cost += load<u8>(height(column) - playedFrom(node, column), COST_OF_HEIGHT);
    cost += load<u8>(min(drawsToPlay(node, column) - drawn, LONGEST_WAIT), COST_OF_WAIT);
  }
  return max(0, BUCKETS - 1 - cost / COST_PER_BUCKET);
}

/** Rates the level's nodes, and returns the least promise of the best `width` of them. */
export function promiseCutOff(level: usize, size: i32, width: i32): i32 {
  memory.fill(HISTOGRAM, 0, BUCKETS * 2);
  let cutOff = 0;
  for (let node = level, last = level + size * NODE_BYTES; node < last; node += NODE_BYTES) {
    const promise = promiseOf(node);
    cutOff = max(cutOff, promise);
    store<u8>(node, promise, PROMISE);
    store<u16>(promise << 1, load<u16>(promise << 1, HISTOGRAM) + 1, HISTOGRAM);
  }
  for (let kept = 0; cutOff > 0; cutOff--) {
    kept += load<u16>(cutOff << 1, HISTOGRAM);
    if (kept >= width) break;
  }
  return cutOff;
}
