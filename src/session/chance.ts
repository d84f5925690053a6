import type { Clock, Random } from './environment.ts';

const DEAL_LIMIT = 1_000_000_000n;

/** Starts with the time, so that ids sort roughly in order. The database's pages rely on that. */
export function newId({ clock, random }: { clock: Pick<Clock, 'now'>; random: Random }): string {
  return `${clock.now().at.toString(36)}-${random().toString(36)}`;
}

export function randomDeal(random: Random): string {
  return String((random() % (DEAL_LIMIT - 1n)) + 1n);
}
