// The order in which the worker takes its jobs, one at a time.
import type { JobOptions } from '../../../session/environment.ts';
import { rest } from '../frames.ts';

type Job = () => Promise<void>;

export function createQueue(): (job: Job, options: JobOptions) => void {
  const [wanted, spare]: [Job[], Job[]] = [[], []];
  const take = () => wanted.shift() ?? spare.shift();
  let isRunning = false;

  async function drain(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    for (let next = take(); next; next = take()) {
      await next();
      // Long work asks for each step once it has the last, and must be given the time to.
      if (spare.length > 0) await rest();
    }
    isRunning = false;
  }

  return (job, { urgent, inSpareTime }) => {
    (inSpareTime ? spare : wanted)[urgent ? 'unshift' : 'push'](job);
    void drain();
  };
}
