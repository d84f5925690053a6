import names from '#messages/names';
import t from '#messages/speed';
import { sum } from '../../game/sum.ts';
import { allAssists } from '../../play/attempt.ts';
import type { Hole } from '../../play/hole.ts';
import { paceOf, pointsOf, type Sprint } from '../../play/sprint.ts';
import type { Ghost } from '../../session/bests.ts';
import { addressOf } from '../platform/sharing.ts';
import { withAssists } from './day.ts';
import { milestoneName } from './names.ts';

export function ghostName({ of, trace }: Ghost): string {
  return of === 'milestone'
    ? t.pace({ milestone: milestoneName(trace.times.at(-1)!) })
    : names.ghost[of]();
}

export function sharedSprint({ first }: Sprint, holes: readonly Hole[]): string {
  const result = t.sharedSprint({
    points: pointsOf(holes),
    pauses: sum(holes.map(({ pauses }) => pauses)),
  });
  const address = addressOf({ kind: 'sprint', first, pace: paceOf(holes) });
  return `${withAssists(result, allAssists(...holes.map(({ assists }) => assists)))}\n${address}`;
}
