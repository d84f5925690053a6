import type { Environment, Random } from './environment.ts';

const DEAL_LIMIT = 1_000_000_000n;

/** Starts with the time, so that ids sort roughly in order and the database appends. */
export function newId({ clock, random }: Pick<Environment, 'clock' | 'random'>): string {
  return `${clock.now().at.toString(36)}-${random().toString(36)}`;
}

export function randomDeal(random: Random): string {
  return String((random() % (DEAL_LIMIT - 1n)) + 1n);
}
