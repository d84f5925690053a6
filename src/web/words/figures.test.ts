import { expect, test } from 'vitest';
import { formatTime } from './figures.ts';

test.each([
  [0, '0.0'],
  [43_099, '43.0'],
  [59_999, '59.9'],
  [62_500, '1:02.5'],
])('%i ms shows as %s', (time, text) => {
  expect(formatTime(time)).toBe(text);
});
