// Links, and the codes that stand in for them where the game has no public address.
import crc from 'crc-32';
import { isBoardCode, parseBoardCode } from '../../game/board/code.ts';
import { openingOf, parseDealNumber } from '../../game/deal.ts';
import { checkInputSize, GolfError, messageOf, oneOf, quote } from '../../game/errors.ts';
import { checkOpening, checkRules } from '../../game/rules.ts';
import { ASSISTS, type Attempt } from '../attempt.ts';
import { isDay } from '../calendar.ts';
import { dailyHole } from '../daily.ts';
import { positionOf, type Setup } from '../hole.ts';
import { checkMode, type Game, isOfGame, usualGame } from '../modes.ts';
import { LAST_ROUND_START } from '../round.ts';

export type Link =
  | ({ readonly kind: 'game' } & Game)
  | ({ readonly kind: 'deal' } & Setup)
  | ({ readonly kind: 'hole'; readonly attempt: Attempt } & Setup)
  | ({ readonly kind: 'round'; readonly first: string } & Game)
  | { readonly kind: 'daily'; readonly day: string };

export const CODE_PREFIX = 'golf:';
const SUBJECTS = ['deal', 'board', 'round', 'daily'];
const CHECKED = ['deal', 'board', 'rules', 'opening', 'mode', 'assists', 'moves', 'times'];
const PARTS = new Set([...SUBJECTS, ...CHECKED, 'hole']);
/** Joins a list's items. Chats leave it alone, and it needs no escaping. */
const JOINER = '-';

function refuse(cause: string): never {
  throw new GolfError('bad-link', `This link cannot be opened: ${cause}.`);
}

function checksum(parts: URLSearchParams): string {
  const text = CHECKED.map((name) => parts.get(name) ?? '').join('&');
  return (crc.str(text) >>> 0).toString(36);
}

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
  if (link.kind === 'daily') return `daily=${link.day}`;
  const parts = new URLSearchParams();
  if (link.kind === 'round') parts.set('round', link.first);
  if ('deal' in link) parts.set(isBoardCode(link.deal) ? 'board' : 'deal', link.deal);
  for (const name of ['rules', 'opening', 'mode'] as const) parts.set(name, link[name]);
  if (link.kind !== 'hole') return parts.toString();
  writeAttempt(parts, link.attempt);
  // The checksum comes first, so that a link cut short anywhere still has it.
  return `hole=${checksum(parts)}&${parts.toString()}`;
}

function readAttempt(parts: URLSearchParams, setup: Setup): Attempt {
  const list = (name: string) => parts.get(name)?.split(JOINER).filter(Boolean) ?? [];
  const moves = parts.get('moves') ?? '';
  const waits = list('times');
  if (!/^[1-7d]*$/.test(moves) || waits.length !== moves.length)
    refuse('its moves and times do not match');
  if (!waits.every((wait) => /^[\da-z]{1,7}$/.test(wait))) refuse('its times cannot be read');
  try {
    positionOf({ ...setup, moves });
  } catch (error) {
    refuse(`its moves do not replay. ${messageOf(error).slice(0, -1)}`);
  }
  let elapsed = 0;
  return {
    moves,
    times: waits.map((wait) => (elapsed += parseInt(wait, 36))),
    assists: list('assists').map((assist) => oneOf(assist, ASSISTS, 'assist', 'bad-link')),
  };
}

function readGame(parts: URLSearchParams): Game {
  const word = (name: string) => parts.get(name)?.toLowerCase();
  const mode = checkMode(word('mode') ?? 'strokes');
  const defaults = usualGame(mode);
  return {
    mode,
    rules: checkRules(word('rules') ?? defaults.rules),
    opening: checkOpening(word('opening') ?? defaults.opening),
  };
}

function readDaily(day: string, game: Game): Link {
  if (!isDay(day)) refuse(`${quote(day)} is not a date such as 2026-12-25`);
  if (!isOfGame(dailyHole(day), game)) refuse('the daily deal is always classic stroke play');
  return { kind: 'daily', day };
}

function readRound(number: string, game: Game): Link {
  const first = parseDealNumber(number);
  if (first > LAST_ROUND_START)
    refuse(`a round needs nine deals, so the last starts at ${LAST_ROUND_START}`);
  return { kind: 'round', first: String(first), ...game };
}

function readSetup(parts: URLSearchParams, game: Game): Setup {
  const board = parts.get('board');
  if (board === null) return { ...game, deal: String(parseDealNumber(parts.get('deal') ?? '')) };
  return { ...game, opening: openingOf(parseBoardCode(board, game.rules)), deal: board };
}

/** The query of a link or code, wherever it stands in a pasted message. */
function queryIn(text: string): string {
  const start = /(?:\?|golf:|^\s*)(?=[\w&%.-]+=)/i.exec(text);
  if (!start) return '';
  const [query = ''] = text.slice(start.index + start[0].length).split(/[\s#]/, 1);
  return query.replaceAll('&amp;', '&');
}

/** Drops what a chat adds after a link: a full stop, a bracket, a closing quote. */
function withoutTrailingPunctuation(value: string): string {
  let end = value.length;
  while (end > 0 && /[\p{P}\p{S}\p{Cf}\s]/u.test(value[end - 1]!)) end--;
  return value.slice(0, end);
}

/** Reads a link, a query or a code. Null if it has none of the game's parts. */
export function parseLink(text: string): Link | null {
  checkInputSize(text.length, 'link');
  const parts = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(queryIn(text))) {
    if (parts.has(name)) refuse(`it gives "${name}" twice`);
    if (PARTS.has(name)) parts.set(name, withoutTrailingPunctuation(value));
  }
  if (parts.size === 0) return null;

  const isHole = parts.has('hole') || parts.has('moves');
  if (isHole && parts.get('hole') !== checksum(parts)) {
    refuse('it was cut short or altered. Ask for the whole link again');
  }
  const [subject, rival] = SUBJECTS.filter((name) => parts.has(name));
  if (rival) refuse(`it names both a ${subject} and a ${rival}`);
  const game = readGame(parts);
  if (subject === undefined) return { kind: 'game', ...game };
  if (subject === 'daily') return readDaily(parts.get('daily')!, game);
  if (subject === 'round') return readRound(parts.get('round')!, game);
  const setup = readSetup(parts, game);
  return isHole
    ? { kind: 'hole', ...setup, attempt: readAttempt(parts, setup) }
    : { kind: 'deal', ...setup };
}
