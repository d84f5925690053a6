// Writes links. It is apart from reading them, which the page needs before the first move.
import { isBoardCode } from '../../game/board/code.ts';
import type { Attempt } from '../attempt.ts';
import { checksum, JOINER, type Link } from './link.ts';

export const CODE_PREFIX = 'golf:';

function writeAttempt(parts: URLSearchParams, { moves, times, assists }: Attempt): void {
  if (assists.length > 0) parts.set('assists', assists.join(JOINER));
  parts.set('moves', moves);
  parts.set(
    'times',
    times.map((time, i) => (time - (times[i - 1] ?? 0)).toString(36)).join(JOINER),
  );
}

/** The link's query, without the question mark. */
export function formatLink(link: Link): string {
  if (link.kind === 'daily') return `daily=${link.day}${link.relaxed ? '&rules=wrap' : ''}`;
  if (link.kind === 'sprint')
    return `sprint=${link.first}${link.pace ? `&pace=${link.pace.join(JOINER)}` : ''}`;
  if (link.kind === 'puzzle') return `puzzle=${link.number}`;
  if (link.kind === 'round' && link.course) return `course=${link.course}`;
  const parts = new URLSearchParams();
  if (link.kind === 'round') parts.set('round', link.first);
  if (link.kind === 'round' && link.rest) parts.set('then', link.rest.join(JOINER));
  if ('deal' in link) parts.set(isBoardCode(link.deal) ? 'board' : 'deal', link.deal);
  for (const name of ['rules', 'opening', 'mode'] as const) parts.set(name, link[name]);
  if (link.kind !== 'game' && link.chosen) parts.set('picked', link.chosen);
  if (link.kind !== 'hole') return parts.toString();
  writeAttempt(parts, link.attempt);
  // The checksum comes first, so that a link cut short anywhere still has it.
  return `hole=${checksum(parts)}&${parts.toString()}`;
}
