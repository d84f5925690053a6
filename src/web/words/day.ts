// One of a day's games in words.
import t from '#messages/share';
import type { Assist } from '../../play/attempt.ts';
import type { Hole } from '../../play/hole.ts';
import { resultOf, standingOf } from '../../play/result.ts';
import { assistNames } from './names.ts';
import { resultWithPar } from './par.ts';

export function withAssists(result: string, assists: readonly Assist[]): string {
  return assists.length > 0 ? t.assisted({ result, assists: assistNames(assists) }) : result;
}

/** The result that stands, of these attempts at one game, if there is one yet. */
export function dayResult(attempts: readonly Hole[]): string | undefined {
  const standing = standingOf(attempts);
  if (standing?.hole.purpose.kind === 'puzzle') {
    const isClean = standing.cleared && !standing.assisted && standing.hole.undos === 0;
    const isSolved = attempts.some((hole) => resultOf(hole, hole).cleared);
    return t.puzzle({ result: isClean ? 'first' : isSolved ? 'later' : 'not' });
  }
  return standing && withAssists(resultWithPar(standing.hole, standing), standing.ending.assists);
}
