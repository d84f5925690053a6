export const ASSISTS = ['hint', 'caddie', 'undo', 'board', 'review'] as const;
export type Assist = (typeof ASSISTS)[number];

/** A played line, and for each move the milliseconds on the hole's clock when it was made. */
export interface Trace {
  readonly moves: string;
  readonly times: readonly number[];
}

export interface Attempt extends Trace {
  readonly assists: readonly Assist[];
}

export function attemptOf({ moves, times, assists }: Attempt): Attempt {
  return { moves, times, assists };
}

/** Each assist once, and in one order, so that equal sets are equal lists. */
export function allAssists(...lists: (readonly Assist[])[]): Assist[] {
  return ASSISTS.filter((assist) => lists.some((list) => list.includes(assist)));
}
