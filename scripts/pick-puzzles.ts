// Makes the puzzles from the endings of winnable deals. Once they are released, they must not be
// made again.
import { type Habit, HABITS } from '../src/caddie/habits.ts';
import { formatBoardCode } from '../src/game/board/code.ts';
import { positionsAlong } from '../src/game/line.ts';
import { cardsLeft, legalPlays, type Position } from '../src/game/position.ts';
import { deal, isWinnable, solve } from '../src/index.ts';
import { PUZZLES_TO_A_LEVEL } from '../src/play/puzzle-numbers.ts';
import { clearsWithoutHolding, hasTheme, longestChainClears, trapsIn } from './puzzle-themes.ts';
import { writeData } from './write-data.ts';

/** The cards in the columns, the most in the stock, and the fewest plays on the way that lose. */
const LEVELS = [
  { cards: 7, stock: 3, traps: 1 },
  { cards: 9, stock: 4, traps: 2 },
  { cards: 12, stock: 5, traps: 3 },
  { cards: 16, stock: 6, traps: 5 },
  { cards: 20, stock: 8, traps: 8 },
];

/** Where the solver's line leaves so many cards, with only the stock that it needs. */
function endingOf(number: number, cards: number): Position | undefined {
  const start = deal(number, { rules: number % 4 === 0 ? 'wrap' : 'classic' });
  if (!isWinnable(start)) return undefined;
  const ending = positionsAlong(start, solve(start).moves).findLast(
    (position) => cardsLeft(position) === cards,
  )!;
  const spare = -solve(ending).bestScore;
  return {
    ...ending,
    waste: ending.waste.slice(-1),
    stock: ending.stock.slice(0, ending.stock.length - spare),
  };
}

let number = 0;

function nextPuzzle(level: number, theme: Habit): string {
  const { cards, stock, traps } = LEVELS[level]!;
  for (;;) {
    const start = endingOf(++number, cards);
    if (
      !start ||
      start.stock.length < 1 ||
      start.stock.length > stock ||
      legalPlays(start).length === 0
    )
      continue;
    if (level > 0 && longestChainClears(start)) continue;
    // Holding a card back is hard to see, so the lower levels need it only where it is the theme.
    if (level < 3 && theme !== 'hold' && !clearsWithoutHolding(start)) continue;
    const { moves } = solve(start);
    if (trapsIn(start, moves).length >= traps && hasTheme(start, moves, theme))
      return [formatBoardCode(start), start.rules, theme, moves].join(' ');
  }
}

const puzzles = LEVELS.flatMap((_, level) => {
  console.log(`Level ${level + 1}, from deal ${number + 1}`);
  return Array.from({ length: PUZZLES_TO_A_LEVEL }, (__, index) =>
    nextPuzzle(level, HABITS[index % HABITS.length]!),
  );
});
await writeData('puzzles', 'For each puzzle: its board, rules, theme and a solution.', {
  name: 'PUZZLES',
  type: 'readonly string[]',
  value: puzzles,
});
