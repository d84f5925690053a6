// One of a day's games in words.
import t from '#messages/share';
import type { Assist } from '../../play/attempt.ts';
import type { Hole } from '../../play/hole.ts';
import { standingOf } from '../../play/result.ts';
import { assistNames } from './names.ts';
import { resultWithPar } from './par.ts';

export function withAssists(result: string, assists: readonly Assist[]): string {
  return assists.length > 0 ? t.assisted({ result, assists: assistNames(assists) }) : result;
}

/** The result that stands, of these attempts at one game, if there is one yet. */
export function dayResult(attempts: readonly Hole[]): string | undefined {
  const standing = standingOf(attempts);
  return standing && withAssists(resultWithPar(standing.hole, standing), standing.ending.assists);
}
