// Lessons, puzzles, exercises and practice. Each parks the hole on the table.
import type { Habit } from '../caddie/habits.ts';
import type { Goal } from '../caddie/odds.ts';
import type { Exercise } from '../play/exercises.ts';
import { type Hole, setupOf, traceUpTo } from '../play/hole.ts';
import { lessonHole } from '../play/lessons.ts';
import { dealGameOf } from '../play/modes.ts';
import { isReplay, type Lesson, type Purpose, usualGoal } from '../play/purpose.ts';
import type { Dealing } from './dealing.ts';
import type { Parts } from './parts.ts';

export type Learning = ReturnType<typeof createLearning>;
type PuzzlePurpose = Extract<Purpose, { kind: 'puzzle' }>;

export function createLearning({ table, store, notices }: Parts, dealing: Dealing) {
  /** The puzzles are fetched when they are first wanted. */
  async function openPuzzle(
    choose: (
      puzzles: typeof import('../play/puzzles.ts'),
    ) => Promise<PuzzlePurpose> | PuzzlePurpose,
  ): Promise<void> {
    const signal = dealing.startErrand();
    const puzzles = await import('../play/puzzles.ts').catch(() => undefined);
    if (!puzzles) return notices.notify({ kind: 'screen-failed' });
    const purpose = await choose(puzzles);
    const setup = setupOf(puzzles.puzzleOf(purpose.number));
    const parked = (await store.find({ by: 'deal', key: setup.deal })).find(
      (hole) =>
        hole.status === 'open' &&
        hole.purpose.kind === 'puzzle' &&
        hole.purpose.day === purpose.day,
    );
    if (signal.aborted) return;
    if (parked) dealing.show(parked);
    else dealing.begin({ ...setup, purpose });
  }

  function startExercise(hole: Hole, from: number, goal: Goal = usualGoal(hole.purpose)): void {
    const purpose = { kind: 'exercise', of: hole.id, from, goal } as const;
    dealing.begin({ ...setupOf(hole), mode: 'strokes', ...traceUpTo(hole, from), purpose });
  }

  return {
    startLesson: (lesson: Lesson) => dealing.begin(lessonHole(lesson)),
    startExercise,

    retryMistake: async ({ of, from }: Exercise): Promise<void> => {
      const signal = dealing.startErrand();
      const hole = await store.hole(of);
      if (hole && !signal.aborted) startExercise(hole, from);
    },

    playPuzzle: (number: number, day?: string) =>
      openPuzzle(() => ({ kind: 'puzzle', number, ...(day && { day }) })),

    /** One that suits the player's rating. */
    nextPuzzle: (theme?: Habit) =>
      openPuzzle(async ({ nextPuzzle }) => {
        const { purpose } = table.hole.value;
        const passed = purpose.kind === 'puzzle' && !purpose.day ? purpose.number : undefined;
        const number = nextPuzzle(await store.summaries(), theme, passed);
        return { kind: 'puzzle', number, ...(theme && { theme }) };
      }),

    /** Only a first answer, given unaided, retires a mistake. */
    noteSolved: (answered: Hole): void => {
      const { id, solved, purpose, undos, assists } = table.hole.value;
      const isUnaided = !isReplay(purpose) && undos === 0 && assists.length === 0;
      if (id === answered.id && isUnaided && !solved)
        table.change((hole) => ({ ...hole, solved: true }));
    },

    /** A past hole's cards, after its first `from` moves. */
    practise: (hole: Hole, from: number): void =>
      dealing.begin({
        ...setupOf(hole),
        mode: dealGameOf(hole).mode,
        ...traceUpTo(hole, from),
        purpose: { kind: 'practice', from },
      }),
  };
}
