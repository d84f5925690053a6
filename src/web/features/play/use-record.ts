import t from '#messages/result';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { asShown, milestoneOf } from '../../../play/pace.ts';
import { canSetRecord, recordTime, resultOf } from '../../../play/result.ts';
import { bestSprints } from '../../../play/runs.ts';
import { bestScoreBefore } from '../../../play/statistics.ts';
import { useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { formatExact } from '../../words/figures.ts';
import { milestoneName } from '../../words/names.ts';

export interface RecordNews {
  /** What the banner says, if this is something to celebrate. */
  readonly cheer?: string;
  readonly text: string;
}

function timeNews(time: number, best: number | null): RecordNews {
  const gain = best === null ? Infinity : asShown(best) - asShown(time);
  if (gain <= 0) return { text: t.yourBest({ time: formatExact(best!) }) };
  const milestone = milestoneOf(time);
  const isNew = milestone && (best === null || milestone !== milestoneOf(best));
  return {
    cheer: isNew ? t.milestonePassed({ milestone: milestoneName(milestone) }) : t.personalBest(),
    text: best === null ? t.firstClear() : t.bestTime({ gain: formatExact(gain) }),
  };
}

/** How a result stands against the player's earlier ones. Undefined if there is nothing to say. */
export function useRecord(hole: Hole): RecordNews | undefined {
  const { previousBest, records, speedLog } = useSession();
  const { value: scoreNews } = useAnswer(hole.log, async () => {
    const { cleared, score } = resultOf(hole, hole);
    if (isTimed(hole) || !cleared || !canSetRecord(hole)) return undefined;
    const best = bestScoreBefore(await records.summaries(), hole);
    const text = best > 0 ? t.firstClear() : t.bestScore();
    return score < best ? { cheer: t.personalBest(), text } : undefined;
  });
  if (hole.purpose.kind === 'sprint') {
    const [best] = bestSprints(speedLog.value);
    return best?.id === hole.purpose.id && best.points > 0
      ? { cheer: t.personalBest(), text: '' }
      : undefined;
  }
  const time = recordTime(hole);
  return time === null || previousBest.value === undefined
    ? scoreNews
    : timeNews(time, previousBest.value);
}
