/** What drawing is worth at each tableau, under best play from the view. */
export interface Worths {
  /** Of clearing the columns, when playing to win. */
  readonly chanceAt: (tableau: number) => number;
  /** 35 less the expected score, when playing for strokes. */
  readonly savedAt: (tableau: number) => number;
}
