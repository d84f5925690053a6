import names from '#messages/names';
import t from '#messages/tour';
import { MAX_STOCK } from '../../game/position.ts';
import { designOf } from '../../play/courses.ts';
import type { Nine } from '../../play/round.ts';

const COURSES = [
  'meadow',
  'orchard',
  'lakeside',
  'ridge',
  'dunes',
  'islands',
  'park',
  'castle',
  'gulch',
  'moonlight',
  'glacier',
  'champions',
] as const;

export const courseName = (course: number): string => t.course[COURSES[course - 1]!].name();
export const courseCharacter = (course: number): string =>
  t.course[COURSES[course - 1]!].character();

/** What sets this hole apart from an ordinary deal. */
export function holeFeatures(course: number, index: number): string {
  const { heights, stock, rules, opening } = designOf(course, index);
  return [
    t.shape({ heights: `h${heights}` }),
    stock < MAX_STOCK - Number(opening === 'dealt') && t.smallStock({ count: stock }),
    names.ladderShort[rules](),
    opening === 'free' && t.freeStart(),
  ]
    .filter(Boolean)
    .join(' ');
}

export function roundName({ course, first }: Nine): string {
  return course ? courseName(course) : t.roundName({ first });
}
