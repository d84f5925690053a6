import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkInputSize, GolfError, quote } from '../errors.ts';

/** UTF-8, unless a byte-order mark says otherwise. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** A board's text with `\n` line ends, and without what editors, terminals and chats add unseen. */
export function cleanBoardText(input: unknown): string {
  if (typeof input !== 'string' && !(input instanceof Uint8Array)) {
    throw new GolfError('bad-board', `A board is text or a file's bytes, not ${quote(input)}.`);
  }
  checkInputSize(input.length, 'board');
  const text = typeof input === 'string' ? input : decodeText(input);
  if (typeof input === 'string') checkInputSize(new TextEncoder().encode(text).length, 'board');
  if (/\0\0\0[^\0]/.test(text) || text.startsWith('{\\rtf')) {
    throw new GolfError('bad-board', 'That is not a plain text file. Save the board as text.', {
      kind: 'notText',
    });
  }
  return text
    .replaceAll('\0', '')
    .replaceAll('\uFFFD', ' ')
    .replace(/\r\r\n|\r\n|[\r\u0085\u2028\u2029]/g, '\n')
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .normalize('NFKC')
    .replace(/(?![\n\t])[\p{Cc}\p{Cf}\p{Variation_Selector}]/gu, '');
}
