import { expect } from '@playwright/test';
import { deal, solve } from '../../src/index.ts';
import { report } from '../figures.ts';
import { type Phone, SLOWDOWN, storedHoles } from './page.ts';
import { sendersFor } from './sender.ts';

const LINE = solve(deal(2)).moves;
const HOLES = Math.ceil(10_000 / LINE.length);
const KINDS = ['touch', 'key', 'click'] as const;

const kindOf = (hole: number) => KINDS[hole % KINDS.length]!;

export async function droppedInputs(phone: Phone): Promise<void> {
  await phone.open('?deal=2');
  const send = await sendersFor(phone);
  await phone.slowDown(SLOWDOWN);
  for (let hole = 0; hole < HOLES; hole++) {
    await Promise.all(LINE.split('').map(send[kindOf(hole)]));
    await send.key('r', 0);
  }
  // Input comes before saving, so the database can be many holes behind. The last R deals one more.
  const stored = () => phone.page.evaluate(storedHoles);
  await expect.poll(async () => (await stored()).length, { timeout: 60_000 }).toBe(HOLES + 1);

  const faults = (await stored())
    .slice(0, HOLES)
    .flatMap(({ moves }, hole) => (moves === LINE ? [] : { hole, moves }));
  report(
    `Holes sent as bursts, ${HOLES * LINE.length} inputs`,
    `${faults.length} of ${HOLES} had an input dropped or reordered`,
  );
  for (const { hole, moves } of faults) report(`  Hole ${hole + 1}, by ${kindOf(hole)}`, moves);
}
