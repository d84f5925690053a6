// Counts the caddie's wins, as `golf survey --player caddie` does, in a third of the time: a hole
// is dropped as soon as the solver finds it lost. The caddie itself still sees only the view.
import { parseArgs } from 'node:util';
import { caddiePlayer, playOut } from '../src/caddie/players.ts';
import { checkRules } from '../src/game/rules.ts';
import { deal, isWinnable, play } from '../src/index.ts';

const { values } = parseArgs({
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: '5000' },
    rules: { type: 'string', default: 'classic' },
  },
});
const [from, to] = [Number(values.from), Number(values.to)];
let won = 0;

for (let number = from; number <= to; number++) {
  const start = deal(number, { rules: checkRules(values.rules) });
  const line = playOut(start, caddiePlayer('win'), (position) => !isWinnable(position));
  won += Number(isWinnable(play(start, line)));
  if (number % 100 === 0 || number === to) console.log(`Deals ${from}-${number}: won ${won}`);
}
