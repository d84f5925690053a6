import { FlagTriangleRight, Puzzle, Sun, Timer } from 'lucide-preact';

export const GAME_ICONS = {
  relaxed: Sun,
  classic: FlagTriangleRight,
  speed: Timer,
  puzzle: Puzzle,
};
