// Reads back what an earlier survey wrote, and checks that it was the same survey.
import { createReadStream, statSync } from 'node:fs';
import { GolfError, quote } from '../../game/errors.ts';
import { systemCause } from '../system-errors.ts';
import type { Range } from './batches.ts';
import { headerOf, type Kept } from './csv.ts';
import type { Tally } from './tally.ts';
import runBatch, { type Study } from './worker.ts';

/** The caddie takes a second a deal, and the others next to nothing. */
const samplesFor = ({ player }: Study) => (player === 'caddie' ? 3 : 100);

/** A file's lines with their ends, one character to a byte. A torn last one has no end. */
async function* linesOf(path: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(path, 'latin1')) {
    const lines = (rest + String(chunk)).split(/(?<=\n)/);
    rest = lines.at(-1)!.endsWith('\n') ? '' : lines.pop()!;
    yield* lines;
    if (rest.length > 1000) break;
  }
  if (rest !== '') yield rest;
}

/** Without what a spreadsheet adds on saving. */
const plain = (line: string) => line.replace(/^\xEF\xBB\xBF|["\s]/g, '').toLowerCase();

/** Adds the file's rows to `tally`, and returns how much of it to keep. It changes nothing. */
export async function readSaved(
  path: string,
  study: Study,
  { from, to }: Range,
  tally: Tally,
): Promise<Kept | undefined> {
  function refuse(cause: string): never {
    throw new GolfError('bad-option', `Cannot resume ${JSON.stringify(path)}: ${cause}.`);
  }
  const header = headerOf(study);
  const rowShape = study.scores ? /^(\d+),(true|false),(-?\d\d?)$/ : /^(\d+),(true|false)$/;
  let kept: Kept | undefined;
  let bytes = 0;
  let samples: { first: bigint; score: number }[] = [];
  let [every, last] = [1, samples[0]];

  function takeRow(line: string): void {
    const first = from + BigInt(tally.deals);
    const [, deal, won, written] = rowShape.exec(plain(line)) ?? [];
    const score = Number(written ?? won === 'false');
    const place = `row ${tally.deals + 2}`;
    if (!deal || String(score <= 0) !== won)
      refuse(`${place} is not a survey's: ${quote(line.trim())}`);
    if (first > to) refuse(`it goes on past deal ${to}`);
    if (deal !== String(first))
      refuse(`${place} is deal ${deal}, where this range has deal ${first}`);
    last = { first, score };
    if (tally.deals % every === 0) samples.push(last);
    // Thinned as they come, so that they are spread over a file of any length.
    if (samples.length > 2 * samplesFor(study))
      [samples, every] = [samples.filter((_, i) => i % 2 === 0), every * 2];
    tally.add(score);
  }

  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) refuse('it is not a file');
    for await (const line of linesOf(path)) {
      const isWhole = line.endsWith('\n');
      if (!kept && (isWhole ? plain(line) !== header : !header.startsWith(line)))
        refuse(`its columns are ${quote(line.trim())}, and these options write "${header}"`);
      if (!isWhole && kept && !/^[\w,"\r-]{0,40}$/.test(line))
        refuse("its last line is not a survey's");
      if (!isWhole) break;
      bytes += line.length;
      if (plain(line) === '') continue;
      if (kept) takeRow(line);
      kept = { bytes, lineEnd: line.endsWith('\r\n') ? '\r\n' : '\n' };
    }
  } catch (error) {
    if (error instanceof GolfError) throw error;
    refuse(systemCause(error));
  }

  for (const { first, score } of new Set(last ? [...samples, last] : []))
    if (runBatch({ ...study, first, count: 1 })[0] !== score)
      refuse(
        `deal ${first} comes out differently with these options. Give those that it was begun with`,
      );
  return kept ?? { bytes: 0, lineEnd: '\n' };
}
