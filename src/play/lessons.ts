// Short guided holes. Each has one line, and the table accepts no other move.
import { parseLine } from '../game/line.ts';
import type { Move } from '../game/position.ts';
import type { Hole, Plan } from './hole.ts';
import { usualGame } from './modes.ts';
import type { Lesson } from './purpose.ts';

const SCRIPTS: Readonly<Record<Lesson, { readonly board: string; readonly line: string }>> = {
  first: { board: '0-3S-7D6S-AH2D-7C8H-0-0-4C9SKD-5H', line: '3355d244' },
};

export function lessonHole(lesson: Lesson): Plan {
  const purpose = { kind: 'lesson', lesson } as const;
  return { ...usualGame('strokes'), deal: SCRIPTS[lesson].board, purpose };
}

/** The move that a lesson is waiting for. */
export function scriptedMove({ purpose, moves }: Hole): Move | undefined {
  return purpose.kind === 'lesson'
    ? parseLine(SCRIPTS[purpose.lesson].line)[moves.length]
    : undefined;
}
