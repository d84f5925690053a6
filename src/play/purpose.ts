// Why a hole is being played, and what follows from that.
import type { Attempt } from './attempt.ts';

export const LESSONS = ['first'] as const;
export type Lesson = (typeof LESSONS)[number];

/** A replay was begun once its place on the card was taken, so it can never take that place. */
interface OnCard {
  readonly replay?: true;
}

interface InRound extends OnCard {
  /** The round's id. */
  readonly id: string;
  readonly index: number;
}

export type Purpose =
  | { readonly kind: 'free' }
  /** Its deals run on by number from `first`, unless `rest` lists them. `index` runs from 0. */
  | ({
      readonly kind: 'round';
      readonly first: string;
      readonly rest?: readonly string[];
    } & InRound)
  | ({ readonly kind: 'course'; readonly course: number } & InRound)
  /** The day's classic deal, or its relaxed one. */
  | ({
      readonly kind: 'daily';
      readonly day: string;
      readonly relaxed?: true;
      readonly rival?: Attempt;
    } & OnCard)
  /** Begun partway through another hole. */
  | { readonly kind: 'practice' }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  /** Against a friend's attempt, from a link. */
  | { readonly kind: 'race'; readonly rival: Attempt };

export const FREE_PLAY: Purpose = { kind: 'free' };

interface PurposeDescription {
  /** Whether its first result is written on a card, so that giving up concedes it for good. */
  readonly goesOnCard: boolean;
  readonly setsRecords: boolean;
  /** Whether it is a hole played freely from start to end, and so has a par. */
  readonly isWhole: boolean;
  /** What dealing the next hole does to this one, if it is unfinished. */
  readonly movingOn: 'gives-up' | 'parks';
}

const DESCRIPTIONS: Readonly<Record<Purpose['kind'], PurposeDescription>> = {
  free: { goesOnCard: false, setsRecords: true, isWhole: true, movingOn: 'gives-up' },
  round: { goesOnCard: true, setsRecords: true, isWhole: true, movingOn: 'gives-up' },
  course: { goesOnCard: true, setsRecords: false, isWhole: true, movingOn: 'gives-up' },
  daily: { goesOnCard: true, setsRecords: true, isWhole: true, movingOn: 'parks' },
  practice: { goesOnCard: false, setsRecords: false, isWhole: false, movingOn: 'gives-up' },
  lesson: { goesOnCard: false, setsRecords: false, isWhole: false, movingOn: 'gives-up' },
  race: { goesOnCard: false, setsRecords: true, isWhole: true, movingOn: 'gives-up' },
};

export function purposeOf({ purpose }: { readonly purpose: Purpose }): PurposeDescription {
  return DESCRIPTIONS[purpose.kind];
}

export function isReplay(purpose: Purpose): boolean {
  return 'replay' in purpose && purpose.replay === true;
}

/** The purpose of another go at the same cards. */
export function replayOf(purpose: Purpose): Purpose {
  return 'index' in purpose || purpose.kind === 'daily' ? { ...purpose, replay: true } : purpose;
}

export function rivalOf(purpose: Purpose): Attempt | undefined {
  return 'rival' in purpose ? purpose.rival : undefined;
}

export function courseOf(purpose: Purpose): number | undefined {
  return purpose.kind === 'course' ? purpose.course : undefined;
}
