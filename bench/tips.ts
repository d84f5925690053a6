// Measures the tips in How to play, on classic deals with a dealt opening.
import { clearsWithoutHolding } from '../scripts/puzzle-themes.ts';
import { diggingPlayer, longestChainPlayer, type Player, playOut } from '../src/caddie/players.ts';
import { columnOf, DRAW, legalPlays, playColumn } from '../src/game/position.ts';
import { deal, isWinnable, play, score } from '../src/index.ts';
import { mean, range, report } from './figures.ts';

const leftmost: Player = (view) => {
  const [move] = legalPlays(view);
  return move ? move + leftmost(playColumn(view, columnOf(move))) : '';
};

for (const [name, player, first] of [
  ['Leftmost card that fits', leftmost, ''],
  ['Longest chain', longestChainPlayer, ''],
  ['Longest chain, from the tallest columns', diggingPlayer, ''],
  ['Longest chain, after one wasted draw', longestChainPlayer, DRAW],
] as const) {
  const scores = range(10_000)
    .map((number) => play(deal(number), first))
    .map((start) => score(play(start, playOut(start, player))));
  report(
    name,
    `won ${scores.filter((points) => points <= 0).length / 100}%, mean score ${mean(scores).toFixed(2)}`,
  );
}

const winnable = range(500)
  .map((number) => deal(number))
  .filter(isWinnable);
report(
  'Winnable without drawing while a card fits',
  `${winnable.filter((start) => clearsWithoutHolding(start)).length} of ${winnable.length}`,
);
