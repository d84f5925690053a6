import { readFileSync } from 'node:fs';

export const fixturePath = (name) => new URL(`../fixtures/${name}`, import.meta.url).pathname;
export const fixture = (name) => readFileSync(fixturePath(name));

export function csvRows(name) {
  const [header, ...rows] = String(fixture(name))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((field, index) => [field, row[index]])));
}

/** Clears deal 2 under classic rules, with a score of -5. */
export const WINNING_LINE = '3d2d6441d7436d5d126775523463d641d715d5d2dd2713';
/** Loses the same deal, with a score of 12. The win goes at move 7. */
export const LOSING_LINE = '3d221d27647747dd5d1d1dd21dddddddd142436';
/** How far deal 4 was played in the fixture of version 1's journal. */
export const V1_JOURNAL_LINE = '23d17733d';

export function errorCodeOf(action) {
  try {
    action();
    return 'none';
  } catch (error) {
    if (error.name !== 'GolfError') throw error;
    return error.code;
  }
}
