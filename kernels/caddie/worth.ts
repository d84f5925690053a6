// Arrays of worths. A worth is two floats: the chance of clearing when playing to win, and the
// expected strokes saved when playing for strokes. More is better in both, so one loop serves both.
// An array has a worth for each state of the stock, and is padded so that loops may overrun by one.
// The build without SIMD does the same sums in the same order, so it gives the same bits.

export const WORTH_BYTES = 8;
/** Where an edge's first word has its rank. */
export const EDGE_RANK_SHIFT = 16;

/** For each waste rank, the array of what playing on from it is worth. */
export const AFTER_RANK = memory.data(16 * 4, 16);

let edgeEnds: usize = 0;
let edges: usize = 0;

/**
 * Sets the draws that lead from state to state. `ends` has, for each state from -1 on, the byte
 * offset at which its edges end. An edge is the next state (u16), the rank (u16) and its odds (f32).
 */
export function useStock(ends: usize, edgeList: usize): void {
  edgeEnds = ends;
  edges = edgeList;
}

export function larger(a: f32, b: f32): f32 {
  return a < b ? b : a;
}

export function fill(target: usize, states: i32, chance: f32, saved: f32): void {
  const worth = ((<u64>reinterpret<u32>(saved)) << 32) | reinterpret<u32>(chance);
  const end = target + states * WORTH_BYTES;
  if (ASC_FEATURE_SIMD) {
    for (let at = target; at < end; at += 16) v128.store(at, i64x2.splat(worth));
  } else {
    for (let at = target; at < end; at += WORTH_BYTES) store<u64>(at, worth);
  }
}

export function bestOf(target: usize, a: usize, b: usize, states: i32): void {
  const bytes = states * WORTH_BYTES;
  if (ASC_FEATURE_SIMD) {
    for (let at = 0; at < bytes; at += 16) {
      v128.store(target + at, f32x4.pmax(v128.load(a + at), v128.load(b + at)));
    }
  } else {
    for (let at = 0; at < bytes; at += 4) {
      store<f32>(target + at, larger(load<f32>(a + at), load<f32>(b + at)));
    }
  }
}

export function atLeast(target: usize, source: usize, states: i32, chance: f32, saved: f32): void {
  const bytes = states * WORTH_BYTES;
  if (ASC_FEATURE_SIMD) {
    const floor = f32x4(chance, saved, chance, saved);
    for (let at = 0; at < bytes; at += 16) {
      v128.store(target + at, f32x4.pmax(v128.load(source + at), floor));
    }
  } else {
    for (let at = 0; at < bytes; at += WORTH_BYTES) {
      store<f32>(target + at, larger(load<f32>(source + at), chance));
      store<f32>(target + at, larger(load<f32>(source + at, 4), saved), 4);
    }
  }
}

/**
 * What drawing is worth in states `from` up to `to`: over the ranks that can turn up, the mean of
 * the better of playing on (AFTER_RANK) and drawing `again`, which may be `target` itself.
 */
export function expectDraw(target: usize, again: usize, from: i32, to: i32): void {
  const ends = edgeEnds;
  const first = edges;
  let edge = first + load<usize>(ends + (from << 2));
  for (let state = from; state < to; state++) {
    const end = first + load<usize>(ends + (state << 2), 4);
    const cell = target + state * WORTH_BYTES;
    if (ASC_FEATURE_SIMD) {
      let total = f32x4.splat(0);
      do {
        const next = <usize>load<u16>(edge) * WORTH_BYTES;
        const onward = load<usize>((<usize>load<u16>(edge, 2)) << 2, AFTER_RANK);
        const best = f32x4.pmax(v128.load64_zero(again + next), v128.load64_zero(onward + next));
        total = f32x4.add(total, f32x4.mul(best, v128.load32_splat(edge, 4)));
        edge += 8;
      } while (edge < end);
      v128.store64_lane(cell, total, 0);
    } else {
      let chance: f32 = 0;
      let saved: f32 = 0;
      do {
        const next = <usize>load<u16>(edge) * WORTH_BYTES;
        const onward = load<usize>((<usize>load<u16>(edge, 2)) << 2, AFTER_RANK) + next;
        chance += larger(load<f32>(again + next), load<f32>(onward)) * load<f32>(edge, 4);
        saved += larger(load<f32>(again + next, 4), load<f32>(onward, 4)) * load<f32>(edge, 4);
        edge += 8;
      } while (edge < end);
      store<f32>(cell, chance);
      store<f32>(cell, saved, 4);
    }
  }
}
