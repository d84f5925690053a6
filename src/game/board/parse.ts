import { withOpening } from '../deal.ts';
import { GolfError } from '../errors.ts';
import { type Position, type View, viewOf } from '../position.ts';
import { checkRuleSet, type RuleSet } from '../rules.ts';
import { type Board, resolveDraft } from './draft.ts';
import { draftFromLines } from './lines.ts';
import { draftFromSolvitaire } from './solvitaire.ts';
import { cleanBoardText } from './text.ts';

export function readBoard(input: string | Uint8Array): Board {
  const text = cleanBoardText(input);
  const bare = text.replace(/^[ \t]*(?:```|\/\/|#).*/gm, '').trim();
  return resolveDraft(bare.startsWith('{') ? draftFromSolvitaire(bare) : draftFromLines(text));
}

function layOut({ piles }: Board, ruleSet: Partial<RuleSet>): Position {
  const position = { rules: checkRuleSet(ruleSet).rules, ...piles };
  return ruleSet.opening ? withOpening(position, ruleSet.opening) : position;
}

/**
 * Reads a board from text or a file's bytes. A whole deal is laid out for `ruleSet.opening` if
 * that is given, and is otherwise taken as written.
 */
export function parseBoard(input: string | Uint8Array, ruleSet: Partial<RuleSet> = {}): Position {
  return positionOfBoard(readBoard(input), ruleSet);
}

export function positionOfBoard(board: Board, ruleSet: Partial<RuleSet>): Position {
  if (board.orderKnown) return layOut(board, ruleSet);
  throw new GolfError(
    'stock-unknown',
    'The stock is face down ("?"), and this needs the stock\'s order. List its cards in drawing order, or ask the caddie with `golf advise`.',
  );
}

/** Reads a board as the player sees it, so its stock may be face down (`Stock: ?`). */
export function parseView(input: string | Uint8Array, ruleSet: Partial<RuleSet> = {}): View {
  return viewOfBoard(readBoard(input), ruleSet);
}

export function viewOfBoard(board: Board, ruleSet: Partial<RuleSet>): View {
  if (!board.orderKnown && ruleSet.opening === 'dealt' && board.piles.waste.length === 0) {
    throw new GolfError('stock-unknown', "A dealt opening needs the waste's first card.", {
      kind: 'noWaste',
    });
  }
  return viewOf(layOut(board, ruleSet));
}
