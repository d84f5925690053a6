// The parts that every version of a stored record is made of.
import * as v from 'valibot';
import { HABITS } from '../../caddie/habits.ts';
import { OPENINGS, RULES } from '../../game/rules.ts';
import { ASSISTS } from '../attempt.ts';
import { isDay } from '../calendar.ts';
import { COURSE_COUNT } from '../courses.ts';
import { PICKS } from '../hole.ts';
import { MODES } from '../modes.ts';
import { PUZZLE_COUNT } from '../puzzle-numbers.ts';
import { ROUND_HOLES } from '../round.ts';

const LAST_DATE = 2e14;
const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const Finite = v.pipe(v.number(), v.finite());

export const Count = between(0, LAST_DATE);
export const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const Line = v.pipe(v.string(), v.regex(/^[1-7d]*$/));
export const Day = v.pipe(v.string(), v.check(isDay));
export const DealNumber = v.pipe(v.string(), v.regex(/^[1-9]\d{0,19}$/));
/** A deal's number, or a board's code. */
export const Deal = v.pipe(v.string(), v.regex(/^(?:[1-9]\d*|\w+(?:-\w+)+)$/));
export const Course = between(1, COURSE_COUNT);
export const OtherDeals = v.pipe(v.array(DealNumber), v.length(ROUND_HOLES - 1));
export const Assists = v.array(v.picklist(ASSISTS));
export const PuzzleNumber = between(1, PUZZLE_COUNT);
export const Theme = v.optional(v.picklist(HABITS));
const Mistake = v.object({ from: Count, strokes: Finite, isSure: v.boolean(), habit: Theme });
export const Review = v.object({
  luck: Finite,
  skill: Finite,
  mistakes: v.optional(v.array(Mistake)),
});

export const game = {
  mode: v.picklist(MODES),
  rules: v.picklist(RULES),
  opening: v.picklist(OPENINGS),
};
export const setup = {
  deal: Deal,
  ...game,
  chosen: v.optional(v.picklist(PICKS)),
};
export const trace = { moves: Line, times: v.array(Count) };
export const attempt = { ...trace, assists: Assists };
export const ending = { ...attempt, at: Count, offset: between(-1440, 1440) };
export const placeInRound = { id: Id, index: between(0, ROUND_HOLES - 1) };
