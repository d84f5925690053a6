// Errors in the player's language.
import errors from '#messages/errors';
import { GolfError, messageOf } from '../../game/errors.ts';
import { type FileFacts, type Sentences, type Problem } from '../../game/problems.ts';
import { isOfLink, linkProblemText } from './notices.ts';

function fileProblemText<Kind extends keyof FileFacts>(problem: Problem<Kind>): string {
  const sentences: Sentences<keyof FileFacts> = errors;
  const text = sentences[problem.kind](problem);
  return problem.line ? errors.atLine({ line: problem.line, text }) : text;
}

/** An error whose message is already in the player's words. */
export class WordedError extends Error {}

export function errorText(error: unknown): string {
  if (error instanceof WordedError) return error.message;
  if (!(error instanceof GolfError) || !error.problem)
    return errors.unexpected({ detail: messageOf(error) });
  return isOfLink(error.problem) ? linkProblemText(error.problem) : fileProblemText(error.problem);
}
