import { setupOf } from '../../../play/hole.ts';
import { countsForRecords } from '../../../play/result.ts';
import { isOver } from '../../../play/statistics.ts';
import type { Summary } from '../../../play/summary.ts';
import type { Page } from '../../ui/page.ts';

const VERDICTS_AT_ONCE = 250;
const REPORT_EVERY = 1000;

/** Reports the summaries at once, and again as the solver decides which lost deals were winnable. */
export async function loadWithVerdicts(
  { session, analyse }: Page,
  signal: AbortSignal,
  report: (summaries: readonly Summary[]) => void,
): Promise<readonly Summary[]> {
  const summaries = await session.records.summaries();
  report(summaries);

  // An open hole's verdict is never asked for, so that no figure can give it away.
  const undecided = summaries.filter(
    (hole) => hole.winnable === undefined && isOver(hole) && countsForRecords(hole),
  );
  const verdicts = new Map<string, boolean>();
  const soFar = () =>
    summaries.map((hole) =>
      verdicts.has(hole.id) ? { ...hole, winnable: verdicts.get(hole.id) } : hole,
    );
  let reportedAt = performance.now();
  try {
    for (let first = 0; first < undecided.length; first += VERDICTS_AT_ONCE) {
      const batch = undecided.slice(first, first + VERDICTS_AT_ONCE);
      const found = await analyse((analysis) => analysis.verdicts(batch.map(setupOf)), { signal });
      batch.forEach(({ id }, index) => verdicts.set(id, found[index]!));
      if (performance.now() - reportedAt < REPORT_EVERY) continue;
      reportedAt = performance.now();
      report(soFar());
    }
  } catch {
    // The screen closed or the solver failed. The deals left over show as not yet checked.
  }
  if (verdicts.size > 0) void session.records.noteVerdicts(verdicts);
  return soFar();
}
