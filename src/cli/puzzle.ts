import type { Command } from 'commander';
import { formatBoard } from '../game/board/format.ts';
import { startOf } from '../play/hole.ts';
import { PUZZLE_COUNT } from '../play/puzzle-numbers.ts';
import { puzzleOf } from '../play/puzzles.ts';
import { wholeNumber } from './options.ts';
import { chainSteps, print } from './output.ts';

export function addPuzzle(program: Command): void {
  program
    .command('puzzle')
    .description('a numbered ending to clear, with the stock face up')
    .argument('<number>', `from 1 to ${PUZZLE_COUNT}`, wholeNumber(1, PUZZLE_COUNT))
    .option('--solution', 'print a solution too')
    .option('--json', 'print JSON, with a solution')
    .action((number: number, options: { solution?: boolean; json?: boolean }) => {
      const puzzle = puzzleOf(number);
      const { rules, moves, level, theme } = puzzle;
      const board = formatBoard(startOf(puzzle));
      print(options.json, { number, board, rules, moves, level, theme }, () => [
        `# Puzzle ${number}: level ${level}, ${rules} rules, theme "${theme}".`,
        board.trimEnd(),
        ...(options.solution ? ['', ...chainSteps(startOf(puzzle), moves)] : []),
      ]);
    });
}
