// Written by scripts/measure-habits.ts.
// Strokes a hole that each habit saves; winnable deals in 100 that need a card held back.
export const MEASURED = {
  saves: { chain: 1.4, dig: 1, draws: 1, ends: 0.6, neighbours: 0.5 },
  needHolding: 49,
  caddieHandicap: -4.9,
};
