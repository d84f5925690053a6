// Picks the Tour's holes by measurement, and has the computer players play them. It takes a few
// minutes. Once the Tour is released, its holes must not be picked again.
import { attemptsAt, CARELESS, modelLine, ORDINARY } from '../src/caddie/model.ts';
import { caddiePlayer, diggingPlayer, playOut } from '../src/caddie/players.ts';
import type { Position } from '../src/game/position.ts';
import { checkOpening, checkRules } from '../src/game/rules.ts';
import { sum } from '../src/game/sum.ts';
import { advise, isWinnable, viewOf } from '../src/index.ts';
import { type Design, layOutHole } from '../src/play/courses.ts';
import { startOf } from '../src/play/hole.ts';
import { writeData } from './write-data.ts';

const SHAPES: Readonly<Record<string, string>> = {
  low: '3333333',
  short: '4444444',
  hill: '2345432',
  valley: '5432345',
  slope: '2334455',
  ridges: '5353535',
  islands: '5050505',
  gate: '5550555',
  towers: '5522255',
  full: '5555555',
};

/** How often the model should clear each course, and its holes as shape, stock, rules, opening. */
const COURSES: readonly (readonly [clearRate: number, holes: string])[] = [
  [
    0.9,
    'low 14 wrap, low 13 wrap free, hill 15 wrap, slope 15 wrap, short 16 wrap free, hill 14 wrap free, valley 16 wrap, short 16 wrap, full 17 wrap free',
  ],
  [
    0.76,
    'slope 14 wrap, hill 13 wrap, short 15 wrap, ridges 16 wrap free, valley 15 wrap, gate 16 wrap, towers 15 wrap free, ridges 16 wrap, full 16 wrap',
  ],
  [
    0.63,
    'full 17 wrap free, gate 15 wrap, full 16 wrap, valley 14 wrap free, full 17 wrap free, short 13 wrap, full 16 wrap, ridges 15 wrap, full 16 wrap',
  ],
  [
    0.52,
    'low 13 classic free, hill 15 classic, slope 15 classic free, hill 14 classic, short 16 classic, ridges 17 classic free, valley 16 classic, ridges 16 classic, full 17 classic free',
  ],
  [
    0.42,
    'slope 14 classic, ridges 15 wrap, valley 15 classic free, hill 13 classic, ridges 16 classic, slope 12 wrap free, valley 15 classic, towers 16 classic, ridges 15 classic free',
  ],
  [
    0.33,
    'islands 13 wrap, islands 14 classic free, gate 15 wrap, islands 13 classic, towers 14 wrap free, gate 16 classic, islands 11 wrap, gate 15 classic free, islands 12 classic',
  ],
  [
    0.25,
    'full 17 classic free, short 14 classic, full 16 classic, gate 16 classic, full 17 classic free, full 16 classic, ridges 15 classic, full 17 classic free, full 16 classic',
  ],
  [
    0.18,
    'low 13 dead-king free, hill 14 dead-king, towers 16 dead-king free, gate 16 dead-king, short 15 dead-king, towers 16 dead-king, gate 17 dead-king free, full 17 dead-king free, full 16 dead-king',
  ],
  [
    0.12,
    'low 8 wrap, hill 9 wrap free, short 11 classic, valley 10 wrap, full 12 wrap free, slope 10 classic free, gate 11 wrap, full 12 wrap, full 13 classic',
  ],
  [
    0.07,
    'valley 13 dead-king, full 13 wrap, islands 11 classic, ridges 14 classic free, towers 12 wrap, full 17 dead-king free, hill 10 classic, gate 14 classic, full 16 classic',
  ],
  [
    0.03,
    'ridges 14 classic, towers 14 classic free, full 14 wrap, slope 12 dead-king, full 16 classic, valley 13 classic, full 17 dead-king free, full 15 classic free, full 16 dead-king',
  ],
  [
    0.005,
    'full 16 classic, full 15 classic free, full 13 wrap, full 16 classic, full 17 dead-king free, full 14 classic free, full 16 classic, full 15 classic, full 16 dead-king',
  ],
];

/** So that a hard hole rewards skill, the caddie must give it at least this chance. */
const LEAST_CADDIE_CHANCE = 0.25;
const [ROUGH, FINE] = [30, 2000];
/** The seeds that pick a hole, and play it, are not the one that sets its par. */
const [PICKING_SEED, PLAYING_SEED] = [2, 3];

function clearRate(start: Position, attempts: number): number {
  const attempt = attemptsAt(start, ORDINARY, PICKING_SEED);
  return sum(Array.from({ length: attempts }, () => Number(attempt() <= 0))) / attempts;
}

function pickHole(first: number, design: Design, target: number) {
  const leeway = 0.005 + target / 25;
  for (let number = first; ; number++) {
    const start = startOf(layOutHole(number, design));
    if (Math.abs(clearRate(start, ROUGH) - target) > 0.04 + target / 4) continue;
    if (Math.abs(clearRate(start, FINE) - target) > leeway || !isWinnable(start)) continue;
    if (advise(viewOf(start)).chance >= LEAST_CADDIE_CHANCE) return { number, start };
  }
}

const picked = COURSES.map(([mean, holes], course) =>
  holes.split(', ').map((text, index) => {
    const [shape, stock, rules, opening = 'dealt'] = text.split(' ');
    const heights = SHAPES[shape!]!;
    const design = {
      heights,
      stock: Number(stock),
      rules: checkRules(rules),
      opening: checkOpening(opening),
    };
    // Within a course too, the later holes are harder.
    const target = mean * (1 + (4 - index) / 70);
    const { number, start } = pickHole(1 + 10_000 * (9 * course + index), design, target);
    const lines = [
      modelLine(start, CARELESS, PLAYING_SEED),
      modelLine(start, ORDINARY, PLAYING_SEED),
      playOut(start, diggingPlayer),
      playOut(start, caddiePlayer('strokes')),
    ];
    console.log(`Course ${course + 1}, hole ${index + 1}: deal ${number}`);
    return { hole: [number, heights, stock, rules, opening].join(' '), lines: lines.join(' ') };
  }),
);

const type = 'readonly (readonly string[])[]';
await writeData('course-holes', 'For each hole: its deal, heights, stock, rules and opening.', {
  name: 'COURSE_HOLES',
  type,
  value: picked.map((holes) => holes.map(({ hole }) => hole)),
});
await writeData('computer-lines', 'For each hole: the line of each computer player.', {
  name: 'COMPUTER_LINES',
  type,
  value: picked.map((holes) => holes.map(({ lines }) => lines)),
});
