import t from '#messages/result';
import type { Hole } from '../../../play/hole.ts';
import { isTimed } from '../../../play/modes.ts';
import { milestoneOf } from '../../../play/pace.ts';
import { canSetRecord, recordTime, resultOf } from '../../../play/result.ts';
import { bestScoreBefore } from '../../../play/statistics.ts';
import { useSession } from '../../ui/page.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import { formatDuration } from '../../words/figures.ts';
import { milestoneName } from '../../words/names.ts';

export interface RecordNews {
  readonly isBest: boolean;
  readonly text: string;
}

function timeNews(time: number, best: number | null): RecordNews {
  if (best !== null && time >= best)
    return { isBest: false, text: t.yourBest({ time: formatDuration(best) }) };
  const milestone = milestoneOf(time);
  const isNew = milestone && (best === null || milestone !== milestoneOf(best));
  return {
    isBest: true,
    text: isNew ? t.bestWithMilestone({ milestone: milestoneName(milestone) }) : t.bestTime(),
  };
}

/** How a clear stands against the player's earlier ones. Undefined if there is nothing to say. */
export function useRecord(hole: Hole): RecordNews | undefined {
  const { previousBest, records } = useSession();
  const { value: scoreNews } = useAnswer(hole.log, async () => {
    const { cleared, score } = resultOf(hole, hole);
    if (isTimed(hole) || !cleared || !canSetRecord(hole)) return undefined;
    const best = bestScoreBefore(await records.summaries(), hole);
    return score < best
      ? { isBest: true, text: best > 0 ? t.firstClear() : t.bestScore() }
      : undefined;
  });
  const time = recordTime(hole);
  return time === null || previousBest.value === undefined
    ? scoreNews
    : timeNews(time, previousBest.value);
}
