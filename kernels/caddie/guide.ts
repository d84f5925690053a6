// What drawing is worth when every draw has the same odds, so that a state is only the stock's size.
// It is `expectDraw` for that case, with the ranks that give no play taken together.
import { RANKS } from './tableaux';
import { AFTER_RANK, larger, WORTH_BYTES } from './worth';

/** For each rank, the chance of drawing it. Written by src/caddie/kernel.ts. */
export const ODDS = memory.data(4 * 16, 16);
/** For each rank that gives a play: its array, and its odds. */
const PLAYABLE = memory.data(8 * RANKS, 16);

export function expectIndependentDraw(drawing: usize, states: i32): void {
  let end = PLAYABLE;
  let idle: f32 = 0;
  for (let rank = 0; rank < RANKS; rank++) {
    const onward = load<usize>(rank << 2, AFTER_RANK);
    const odds = load<f32>(rank << 2, ODDS);
    store<usize>(end, onward);
    store<f32>(end, odds, 4);
    end += select(8, 0, onward != drawing && odds > 0);
    idle += select<f32>(odds, 0, onward == drawing);
  }
  const last = (states - 1) * WORTH_BYTES;
  if (ASC_FEATURE_SIMD) {
    let again = v128.load64_zero(drawing);
    for (let at = 0; at < last; at += WORTH_BYTES) {
      let total = f32x4.mul(again, f32x4.splat(idle));
      for (let entry = PLAYABLE; entry < end; entry += 8) {
        const best = f32x4.pmax(again, v128.load64_zero(load<usize>(entry) + at));
        total = f32x4.add(total, f32x4.mul(best, v128.load32_splat(entry, 4)));
      }
      v128.store64_lane(drawing + at, total, 0, WORTH_BYTES);
      again = total;
    }
  } else {
    for (let at = 0; at < last; at += 4) {
      const again = load<f32>(drawing + at);
      let total = again * idle;
      for (let entry = PLAYABLE; entry < end; entry += 8)
        total += larger(again, load<f32>(load<usize>(entry) + at)) * load<f32>(entry, 4);
      store<f32>(drawing + at, total, WORTH_BYTES);
    }
  }
}
