// The ball's way to the flag. Each chain is a shot: it climbs while the chain builds, and lands at
// the next draw. Points are in hundredths of the sky, which lies above the cards.
import { DRAW } from '../../game/position.ts';
import { mix } from './motion.ts';

const [TEE, HOLE, GROUND] = [6, 87, 90];
const HIGHEST = { cards: 9, peak: 60 };
/** How much of its arc a shot has flown while its chain lasts. */
const IN_THE_AIR = 0.55;

export interface Shots {
  /** An SVG path. */
  readonly trail: string;
  readonly ball: { readonly x: number; readonly y: number };
}

/** On the ground, this share of the way to the hole. */
export const ballAt = (share: number) => ({ x: mix(TEE, HOLE, share), y: GROUND });

/** `cards` were in the columns at the start. */
export function shotsOf(moves: string, cards: number, isOver: boolean): Shots {
  const chains = moves.split(DRAW);
  let [ball, trail, played] = [ballAt(0), `M${TEE} ${GROUND}`, 0];
  chains.forEach(({ length }, index) => {
    if (length === 0) return;
    const flown = isOver || index < chains.length - 1 ? 1 : IN_THE_AIR;
    // A single card is a putt, and stays on the ground.
    const peak = HIGHEST.peak * Math.min(1, (length - 1) / (HIGHEST.cards - 1)) ** 0.8;
    const { x } = ballAt((played += length) / cards);
    const y = GROUND - 4 * peak * flown * (1 - flown);
    trail += `Q${(ball.x + x) / 2} ${GROUND - 2 * peak * flown} ${x} ${y}`;
    ball = { x, y };
  });
  return { trail, ball };
}
