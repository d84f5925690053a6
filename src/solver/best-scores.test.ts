import { expect, test } from 'vitest';
import { csvRows } from '../../tests/support/fixtures.ts';
import { RULE_SETS } from '../game/rules.ts';
import { deal, isWinnable, solve } from '../index.ts';

test.each(RULE_SETS)('deals 1-1000 have their known best scores: $rules, $opening', (ruleSet) => {
  const rows = csvRows('best-scores.csv');
  const known = rows.map((row) => Number(row[`${ruleSet.rules}_${ruleSet.opening}`]));
  const positions = rows.map((row) => deal(row.deal, ruleSet));
  expect(positions.map((position) => solve(position).bestScore)).toEqual(known);
  expect(positions.map(isWinnable)).toEqual(known.map((best) => best <= 0));
});
