// Writes a backup in format version 2 that has every field: version 1's holes, and what only
// version 2 can hold. Once version 2 is released, its fixture must not be written again.
import { readFileSync, writeFileSync } from 'node:fs';
import { DRAW } from '../src/game/position.ts';
import { dailyHole } from '../src/play/daily.ts';
import { formatBackup, parseBackup } from '../src/play/formats/backup.ts';
import {
  abandoned,
  newHole,
  positionOf,
  rewound,
  takenBack,
  withMove,
  withPeek,
} from '../src/play/hole.ts';
import { mergeHoles } from '../src/play/merge.ts';
import { replayOf } from '../src/play/purpose.ts';

const FOLDER = 'tests/fixtures/formats';
const now = { at: Date.parse('2026-12-26T12:00Z'), offset: 60 };

const old = await parseBackup(readFileSync(`${FOLDER}/v1/backup.json`));
const dealt = newHole('forked', dailyHole('2026-12-26'), now);
const drawn = withMove(dealt, positionOf(dealt), DRAW, now);
const here = takenBack(withPeek(abandoned(rewound(drawn, 0), now), 'board'));
const elsewhere = withMove(drawn, positionOf(drawn), DRAW, now);
const replay = { ...dailyHole('2026-12-26'), purpose: replayOf(dealt.purpose), replaces: dealt.id };
const holes = [...old.holes, mergeHoles(here, elsewhere), newHole('replay', replay, now)];
writeFileSync(`${FOLDER}/v2/backup.json`, formatBackup({ ...old, holes }));
