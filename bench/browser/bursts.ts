import { setTimeout as sleep } from 'node:timers/promises';
import { deal, solve } from '../../src/index.ts';
import { report } from '../figures.ts';
import { type Phone, SLOWDOWN, storedHoles } from './page.ts';
import { sendersFor } from './sender.ts';

const LINE = solve(deal(2)).moves;

export async function droppedInputs(phone: Phone): Promise<void> {
  await phone.open('?deal=2');
  const { key, touch, click } = await sendersFor(phone);
  const kinds = [touch, key, click];
  await phone.slowDown(SLOWDOWN);
  const holes = Math.ceil(10_000 / LINE.length);
  for (let hole = 0; hole < holes; hole++) {
    await Promise.all(LINE.split('').map(kinds[hole % kinds.length]!));
    await key('r', 0);
  }
  await sleep(1000);
  const intact = (await phone.page.evaluate(storedHoles)).filter(
    ({ moves }) => moves === LINE,
  ).length;
  report(
    `Holes sent as bursts, ${holes * LINE.length} inputs`,
    `${holes - intact} of ${holes} had an input dropped or reordered`,
  );
}
