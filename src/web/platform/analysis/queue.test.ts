import { expect, test } from 'vitest';
import { createQueue } from './queue.ts';

test('urgent jobs go first, and spare ones wait for every step of work that is wanted', async () => {
  const enqueue = createQueue();
  const order = [];
  const ask = (name, options = {}) =>
    new Promise((done) => {
      enqueue(async () => done(order.push(await Promise.resolve(name))), options);
    });
  async function inSteps(name, options?) {
    for (const step of [1, 2, 3]) await ask(name + step, options);
  }

  await Promise.all([
    inSteps('background', { inSpareTime: true }),
    inSteps('review'),
    ask('hint', { urgent: true }),
  ]);
  expect(order.join(' ')).toBe('background1 hint review1 review2 review3 background2 background3');
});
