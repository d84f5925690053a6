// Why a hole is being played, and what follows from that.
import { type Habit, HABITS } from '../caddie/habits.ts';
import type { Goal } from '../caddie/odds.ts';
import type { Attempt } from './attempt.ts';

export const LESSONS = ['first', ...HABITS] as const;
export type Lesson = (typeof LESSONS)[number];

/** What time is spent on in speed play. Each has a drill. */
export const PHASES = ['opening', 'scanning', 'chaining', 'drawing', 'misplays'] as const;
export type Phase = (typeof PHASES)[number];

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
  /** Begun after the first `from` moves of another hole. */
  | { readonly kind: 'practice'; readonly from?: number }
  /** To find the best chain where the hole `of` had a mistake. */
  | ({
      readonly kind: 'exercise';
      readonly of: string;
      readonly from: number;
      readonly goal: Goal;
    } & OnCard)
  /** `day` is that of a day's puzzle, and `theme` the one being practised. */
  | {
      readonly kind: 'puzzle';
      readonly number: number;
      readonly day?: string;
      readonly theme?: Habit;
    }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  /** Deal `first + turn` of the sprint `id`. `pace` is a friend's points, every ten seconds. */
  | {
      readonly kind: 'sprint';
      readonly id: string;
      readonly first: string;
      readonly turn: number;
      readonly drill?: Phase;
      readonly pace?: readonly number[];
    }
  /** Against a friend's attempt, from a link. */
  | { readonly kind: 'race'; readonly rival: Attempt };

export const FREE_PLAY: Purpose = { kind: 'free' };

interface PurposeDescription {
  /** Whether its first result is written on a card, so that giving up concedes it for good. */
  readonly goesOnCard: boolean;
  readonly setsRecords: boolean;
  /** Whether it is a hole played freely from start to end. */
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
  exercise: { goesOnCard: false, setsRecords: false, isWhole: false, movingOn: 'parks' },
  puzzle: { goesOnCard: false, setsRecords: false, isWhole: false, movingOn: 'parks' },
  sprint: { goesOnCard: false, setsRecords: false, isWhole: true, movingOn: 'gives-up' },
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
  return 'index' in purpose || purpose.kind === 'daily' || purpose.kind === 'exercise'
    ? { ...purpose, replay: true }
    : purpose;
}

export function rivalOf(purpose: Purpose): Attempt | undefined {
  return 'rival' in purpose ? purpose.rival : undefined;
}

export function courseOf(purpose: Purpose): number | undefined {
  return purpose.kind === 'course' ? purpose.course : undefined;
}

export function dayOfPurpose(purpose: Purpose): string | undefined {
  return 'day' in purpose ? purpose.day : undefined;
}

/** How many moves were on the table when the hole began. */
export function movesGiven(purpose: Purpose): number {
  return 'from' in purpose ? (purpose.from ?? 0) : 0;
}

/** What the caddie plays for, and a review grades by, unless the player says otherwise. */
export function usualGoal(purpose: Purpose): Goal {
  return 'goal' in purpose ? purpose.goal : 'index' in purpose ? 'strokes' : 'win';
}

/** The id of the round or the sprint that the hole is part of. */
export function groupOf({ purpose }: { readonly purpose: Purpose }): string | undefined {
  return 'id' in purpose ? purpose.id : undefined;
}
