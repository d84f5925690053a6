import t from '#messages/tour';
import { courseName, holeFeatures } from '../../words/tour.ts';
import { Note } from './note.tsx';

/** What is special about a hole of the Tour, shown before its first move. */
export function Tee({ course, index }: { course: number; index: number }) {
  return (
    <Note>
      <h2 class="eyebrow">{t.tee({ course: courseName(course), number: index + 1 })}</h2>
      <p>{holeFeatures(course, index)}</p>
    </Note>
  );
}
