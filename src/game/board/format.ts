import type { Position } from '../position.ts';

/** The plain form: the stock in drawing order, the waste's top card, then a line for each column. */
export function formatBoard({ columns, waste, stock }: Position): string {
  const lines = [
    ['Talon:', ...stock].join(' '),
    `Foundations: ${waste.at(-1) ?? '-'}`,
    // A lone colon is how black-hole-solver writes an empty column, and it survives trimming.
    ...columns.map((column) => column.join(' ') || ':'),
  ];
  return `${lines.join('\n')}\n`;
}

/** As that program reads it: an empty column is a blank line, and an empty stock keeps its space. */
export function formatForBlackHoleSolver({ columns, waste, stock }: Position): string {
  const piles = [`Talon: ${stock.join(' ')}`, `Foundations: ${waste.at(-1) ?? '-'}`];
  return `${[...piles, ...columns.map((column) => column.join(' '))].join('\n')}\n`;
}
