// Writes a backup in format version 2 that has every field: version 1's holes, and what only
// version 2 can hold. Once version 2 is released, its fixture must not be written again.
import { readFileSync, writeFileSync } from 'node:fs';
import { DRAW } from '../src/game/position.ts';
import { dailyHole } from '../src/play/daily.ts';
import { formatBackup, parseBackup } from '../src/play/formats/backup.ts';
import {
  abandoned,
  newHole,
  type Plan,
  positionOf,
  rewound,
  takenBack,
  withMove,
  withPeek,
} from '../src/play/hole.ts';
import { lessonHole } from '../src/play/lessons.ts';
import { mergeHoles } from '../src/play/merge.ts';
import { usualGame } from '../src/play/modes.ts';
import { replayOf } from '../src/play/purpose.ts';
import { puzzleOf } from '../src/play/puzzles.ts';
import { courseNine, roundHole, roundOf } from '../src/play/round.ts';
import { sprintHole } from '../src/play/sprint.ts';

const FOLDER = 'tests/fixtures/formats';
const now = { at: Date.parse('2026-12-26T12:00Z'), offset: 60 };

const old = await parseBackup(readFileSync(`${FOLDER}/v1/backup.json`));
const dealt = newHole('forked', dailyHole('2026-12-26'), now);
const drawn = withMove(dealt, positionOf(dealt), DRAW, now);
const here = takenBack(withPeek(abandoned(rewound(drawn, 0), now), 'board'));
const elsewhere = withMove(drawn, positionOf(drawn), DRAW, now);
const replay = { ...dailyHole('2026-12-26'), purpose: replayOf(dealt.purpose), replaces: dealt.id };
const free = { ...usualGame('strokes'), deal: '2' };
const rest = ['3', '5', '8', '13', '21', '34', '55', '89'];
const sprint = { kind: 'sprint', first: '2', turn: 0 } as const;
const plans: Plan[] = [
  roundHole({ ...courseNine(3), id: 'course' }, 0),
  { ...free, chosen: 'hard', purpose: { kind: 'round', id: 'picked', first: '2', rest, index: 0 } },
  dailyHole('2026-12-26', true),
  { ...free, purpose: { kind: 'practice', from: 0 } },
  { ...free, purpose: { kind: 'exercise', of: dealt.id, from: 0, goal: 'win' } },
  {
    ...free,
    deal: puzzleOf(1).deal,
    rules: puzzleOf(1).rules,
    purpose: { kind: 'puzzle', number: 1, day: '2026-12-26', theme: 'dig' },
  },
  lessonHole('hold'),
  sprintHole({ ...sprint, id: 'sprint', pace: Array.from({ length: 18 }, (_, step) => 5 * step) }),
  sprintHole({ ...sprint, id: 'drill', drill: 'scanning' }),
];
const mistakes = [{ from: 0, strokes: 1.5, isSure: true, habit: 'dig' as const }];
const marks = {
  starPresses: 1,
  misplays: [0],
  solved: true,
  review: { luck: 0.1, skill: -0.2, mistakes },
} as const;
const others = plans
  .map((plan, index) => newHole(`plan-${index}`, plan, now))
  .map((hole) => ({
    ...withMove(hole, positionOf(hole), DRAW, now),
    ...(hole.purpose.kind === 'exercise' && marks),
  }));

const holes = [
  ...old.holes,
  mergeHoles(here, elsewhere),
  newHole('replay', replay, now),
  ...others,
];
const rounds = [...old.rounds, ...others.flatMap((hole) => roundOf(hole) ?? [])];
const settings = { ...old.settings, language: 'de', keys: 'home' } as const;
writeFileSync(`${FOLDER}/v2/backup.json`, formatBackup({ ...old, settings, holes, rounds }));
