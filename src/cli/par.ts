import type { Command } from 'commander';
import { PAR_ATTEMPTS, rate } from '../caddie/par.ts';
import { readPosition } from './input.ts';
import { dealCommand, type DealOptions } from './options.ts';
import { print } from './output.ts';

export function addPar(program: Command): void {
  dealCommand(program, 'par', 'what an ordinary player typically scores on these cards').action(
    async (deal: string, options: DealOptions) => {
      const position = await readPosition(deal, options);
      const { par, clearRate } = rate(position);
      print(options.json, { par, clearRate, rules: position.rules }, () => [
        `Par ${par} under ${position.rules} rules.`,
        `A model of an ordinary player cleared these cards in ${Math.round(clearRate * PAR_ATTEMPTS)} of ${PAR_ATTEMPTS} attempts.`,
      ]);
    },
  );
}
