// Turns a DEAL argument into a position.
import { createReadStream, existsSync } from 'node:fs';
import type { Board, Guess } from '../game/board/draft.ts';
import { positionOfBoard, readBoard } from '../game/board/parse.ts';
import { dealCards, parseDealNumber } from '../game/deal.ts';
import { checkInputSize, GolfError } from '../game/errors.ts';
import { applyLine } from '../game/line.ts';
import type { Position } from '../game/position.ts';
import { checkRuleSet } from '../game/rules.ts';
import type { DealOptions } from './options.ts';
import { systemCause } from './system-errors.ts';

/** Stops at the size limit, so that an endless input is refused at once. */
async function readBoardFile(path: string): Promise<Uint8Array> {
  const source: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of source) {
      bytes = Buffer.concat([bytes, chunk]);
      checkInputSize(bytes.length, 'board');
    }
  } catch (error) {
    if (error instanceof GolfError) throw error;
    const advice = 'A deal is a deal number, a board file, or - for standard input';
    throw new GolfError(
      'bad-board',
      `Cannot read ${JSON.stringify(path)}: ${systemCause(error)}. ${advice}.`,
    );
  }
  return bytes;
}

function guessText(guess: Guess): string {
  if (guess.kind === 'stock-count')
    return `"Stock: ${guess.number}" is read as one card of that rank. If it is a count, list the stock's cards.`;
  const advice = guess.isWhole
    ? 'If they are face down, add "Stock: ?".'
    : 'If any are in it, list them after "Stock:".';
  return `There is no stock line, so the stock is read as empty, and ${guess.count} cards are not listed. ${advice}`;
}

/** A deal number, or a board. Digits are always a number; write `./2` for such a file. */
export async function readSource(deal: string): Promise<bigint | Board> {
  const looksNumeric = deal !== '-' && /^[#+-]?[\d\s,._]*$/.test(deal) && !existsSync(deal);
  if (/^\d+$/.test(deal) || looksNumeric) return parseDealNumber(deal);
  const board = readBoard(await readBoardFile(deal));
  for (const guess of board.guesses) console.error(`note: ${guessText(guess)}`);
  return board;
}

export function startFrom(source: bigint | Board, { rules, opening }: DealOptions): Position {
  return typeof source === 'bigint'
    ? dealCards(source, checkRuleSet({ rules, opening }))
    : positionOfBoard(source, { rules, opening });
}

export async function readPosition(deal: string, options: DealOptions): Promise<Position> {
  return applyLine(startFrom(await readSource(deal), options), options.moves ?? '');
}
