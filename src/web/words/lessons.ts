import t from '#messages/lessons';
import type { Hole } from '../../play/hole.ts';

/** What the first lesson says before each of its moves. */
const FIRST_STEPS = [
  t.play,
  t.chain,
  t.chainOn,
  t.chainBack,
  t.draw,
  t.afterDraw,
  t.nextToLast,
  t.last,
];

/** '' unless the hole is a lesson with a move to come. */
export function lessonStep({ purpose, moves }: Hole): string {
  return (purpose.kind === 'lesson' && FIRST_STEPS[moves.length]?.()) || '';
}
