import type { Rules } from '../../../game/rules.ts';

/** Deals cleared in 100, rounded from docs/winnability.md. A test keeps the two in step. */
export const CLEAR_RATES: Readonly<
  Record<Rules, Readonly<Record<'solver' | 'caddie' | 'longest', number>>>
> = {
  classic: { solver: 45, caddie: 25, longest: 3 },
  wrap: { solver: 93, caddie: 71, longest: 17 },
  'dead-king': { solver: 26, caddie: 13, longest: 1 },
};
