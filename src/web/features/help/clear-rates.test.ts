import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLEAR_RATES } from './clear-rates.ts';

const manual = readFileSync('docs/winnability.md', 'utf8');
const measured = (row) =>
  Math.round(Number(new RegExp(`\\| ${row} +\\| ([\\d.]+)%`).exec(manual)[1]));

test.each([
  ['classic', 'Classic'],
  ['wrap', 'Wrap'],
  ['dead-king', 'Dead king'],
])('the page gives the manual’s figures for %s', (rules, name) => {
  expect(CLEAR_RATES[rules]).toEqual({
    solver: measured(name),
    caddie: measured(`${name}, caddie to win`),
    longest: measured(`${name}, longest chain`),
  });
});
