const PUZZLE_LEVELS = 5;
export const PUZZLES_TO_A_LEVEL = 120;
export const PUZZLE_COUNT = PUZZLE_LEVELS * PUZZLES_TO_A_LEVEL;

export const levelOf = (number: number): number => Math.ceil(number / PUZZLES_TO_A_LEVEL);

export const isPuzzleNumber = (text: string): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= PUZZLE_COUNT;

/** The second and third levels, in an order that takes 240 days to come round. */
export function dailyPuzzle(day: string): number {
  const days = Math.abs(Date.parse(day) / 86_400_000);
  return PUZZLES_TO_A_LEVEL + 1 + ((days * 97) % (2 * PUZZLES_TO_A_LEVEL));
}
