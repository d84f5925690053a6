import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutated, playedDeal } from '../../../tests/support/arbitraries.ts';
import { errorCodeOf, fixture } from '../../../tests/support/fixtures.ts';
import { deal, formatBoard, parseBoard, parseView, solve, viewOf } from '../../index.ts';
import { checkPosition } from '../validate.ts';
import { formatBoardCode, parseBoardCode } from './code.ts';
import { readBoard } from './parse.ts';

const board = (name) => fixture(`boards/${name}`);
const plain = String(board('plain.txt'));
const partway = String(board('pysolfc-empty-columns.txt'));
const lines = plain.trim().split('\n');

const GOOD = [
  ['plain.txt', -5],
  ['empty-waste.txt', -5],
  ['pysolfc-empty-columns.txt', -5],
  ['pysolfc-empty-stock.txt', 28],
  ['black-hole-solver-display.txt', -5],
  ['solvitaire.json', -5],
  ['typed-on-windows.txt', -5],
  ['ranks-only.txt', -5],
  ['unspaced.txt', -5],
  ['solvitaire-numeric.json', -5],
  ['stock-left-out.txt', 34],
  ['stock-count.txt', 4],
  ['unshuffled.txt', -13],
];

test.each(GOOD)('%s has a best score of %i', (name, best) => {
  expect(solve(parseBoard(board(name))).bestScore).toBe(best);
});

test.each([
  ['UTF-16LE', Buffer.from(`\uFEFF${plain}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', Buffer.from(plain, 'utf16le')],
  ['a Windows-1252 title', Buffer.from(`Café game\n${plain}`, 'latin1')],
  ['old Mac line ends', plain.replaceAll('\n', '\r')],
  ['tabs and stray spaces', plain.replaceAll(' ', ' \t').replaceAll('\n', '  \n ')],
  ['no-break spaces', plain.replaceAll(' ', '\u00a0')],
  ['double spacing', plain.replaceAll('\n', '\n\n')],
  ['quoted cells', plain.replace(/\S+/g, '"$&"').replaceAll(' ', ',')],
  ['a title, a comment and a footer', `Deal 2\n# from Sunday\n${plain}\nSent from my phone`],
  [
    'numbered columns',
    lines.map((line, i) => (i < 2 ? line : `Column ${i - 1}: ${line}`)).join('\n'),
  ],
  ['the piles last', [...lines.slice(2), lines[1], lines[0]].join('\n')],
  ['a code fence', `\`\`\`\n${plain}\`\`\``],
  ['terminal colours', plain.replace(/^\S+/gm, '\u001b[1;31m$&\u001b[0m')],
  ['JSON in a code fence', `// mine\n\`\`\`json\n${String(board('solvitaire.json'))}\`\`\``],
  ['a title that is a number', `345\n${plain}`],
  ['no spaces', plain.replace(/(?<!:) /g, '')],
  ['Windows typing', board('typed-on-windows.txt')],
  ['Solvitaire’s form', board('solvitaire.json')],
])('deal 2 with %s is deal 2', (_, input) => {
  expect(parseBoard(input)).toEqual(deal(2));
});

test('blank lines are empty columns, with or without padding around them', () => {
  const expected = parseBoard(board('black-hole-solver-display.txt'));
  expect(parseBoard(partway)).toEqual(expected);
  expect(parseBoard(`\n${partway.replace('QD', '\nQD')}\n\n`)).toEqual(expected);
});

test('a whole deal is laid out for the opening asked for', () => {
  expect(parseBoard(plain, { opening: 'free' })).toEqual(deal(2, { opening: 'free' }));
  expect(parseBoard(board('empty-waste.txt'), { opening: 'dealt' })).toEqual(deal(2));
});

test.each([
  ['plain.txt', []],
  ['stock-left-out.txt', [{ kind: 'unlisted', count: 16, isWhole: true }]],
  ['stock-count.txt', [{ kind: 'stock-count', number: 7 }]],
])('%s is read with the guesses %j', (name, guesses) => {
  expect(readBoard(board(name)).guesses).toEqual(guesses);
});

test('a face-down stock gives a view', () => {
  expect(parseView(board('stock-unknown.txt'))).toEqual(viewOf(deal(2)));
});

test.each(
  [
    [board('bad-card.txt'), 'bad-card', 'Line 4: "9X" is not a card'],
    [board('bad-duplicate.txt'), 'duplicate-card', 'Line 4: the queen of clubs (QC) appears twice'],
    [board('bad-eight-columns.txt'), 'bad-board', 'Line 10: an eighth column'],
    [board('stock-unknown.txt'), 'stock-unknown', "needs the stock's order"],
    [
      String(board('ranks-only.txt')).replace('Waste: 2', 'Waste: K'),
      'duplicate-card',
      'more than four',
    ],
    [lines.slice(0, -1).join('\n'), 'bad-board', 'has 6 columns'],
    [
      `${lines[0]}\n${lines[1]}\n\n${lines.slice(3).join('\n')}\n\n`,
      'ambiguous-board',
      'empty column or padding',
    ],
    [plain.replace('Foundations: 2S\n', ''), 'ambiguous-board', "waste's top card"],
    [plain.replace('Talon', 'Reserve'), 'bad-board', 'Line 1: unknown label'],
    [partway.replace('5H', '5H 4H'), 'ambiguous-board', 'either end'],
    [partway.replace(/Talon.*/, 'Talon: ?'), 'ambiguous-board', 'which are left'],
    [plain + plain, 'bad-board', 'a second stock'],
    ['{"stock": []}', 'bad-board', '"tableau piles" is missing'],
    ['', 'bad-board', 'No cards found'],
    [plain.padEnd(65537), 'too-large', '64 KiB'],
  ].map(([input, code, message]) => ({ input, code, message })),
)('refuses with: $message', ({ input, code, message }) => {
  expect(errorCodeOf(() => parseBoard(input))).toBe(code);
  expect(() => parseBoard(input)).toThrow(message);
});

test('a printed board and a board code read back as the position', () => {
  fc.assert(
    fc.property(playedDeal(), ({ position }) => {
      const expected = { ...position, waste: position.waste.slice(-1) };
      expect(parseBoard(formatBoard(position), { rules: position.rules })).toEqual(expected);
      expect(parseBoardCode(formatBoardCode(position), position.rules)).toEqual(expected);
    }),
  );
});

test('any input is a valid position or gives a coded error', () => {
  const input = fc.oneof(
    { arbitrary: mutated(GOOD.map(([name]) => String(board(name)))), weight: 6 },
    fc.uint8Array(),
    fc.json(),
  );
  fc.assert(
    fc.property(input, (text) => {
      let parsed;
      if (errorCodeOf(() => (parsed = parseBoard(text))) === 'none')
        expect(checkPosition(parsed)).toEqual(parsed);
    }),
    { numRuns: 5000 },
  );
});
