import { deal, solve } from '../../src/index.ts';

export const SPEED_RULES = { rules: 'wrap', opening: 'free' };
export const bestLine = (number, ruleSet = {}) => solve(deal(number, ruleSet)).moves;
