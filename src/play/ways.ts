// The three ways to play that Home offers. Any other game is set up by hand.
import type { DealChoice } from '../caddie/difficulty.ts';
import type { Picked } from './hole.ts';
import { type Game, isOfGame, usualGame } from './modes.ts';

export const WAYS = ['relaxed', 'classic', 'speed'] as const;
export type Way = (typeof WAYS)[number];

interface WayDescription {
  readonly game: Game;
  /** How its deals are always picked. Otherwise they are as the player has asked. */
  readonly chosen?: DealChoice;
  readonly hidesClock?: true;
}

export const WAY_DESCRIPTIONS: Readonly<Record<Way, WayDescription>> = {
  relaxed: { game: { ...usualGame('strokes'), rules: 'wrap' }, chosen: 'easy', hidesClock: true },
  classic: { game: usualGame('strokes') },
  speed: { game: usualGame('speed') },
};

type Dealt = Game & { readonly chosen?: Picked };

export function wayOf(hole: Dealt): Way | undefined {
  return WAYS.find((way) => {
    const { game, chosen = hole.chosen } = WAY_DESCRIPTIONS[way];
    return isOfGame(hole, game) && chosen === hole.chosen;
  });
}

export function describeWay(hole: Dealt): WayDescription | undefined {
  const way = wayOf(hole);
  return way && WAY_DESCRIPTIONS[way];
}
