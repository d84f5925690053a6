// Written by scripts/tune-solver.ts.
export const COSTS = memory.data<u8>(
  [40, 47, 20, 12, 8, 3, 1, 3, 3, 6, 0, 0, 0, 3, 0, 0, 4, 0, 4, 4, 18, 47, 0, 7, 8, 13, 12, 14, 31],
  16,
);
