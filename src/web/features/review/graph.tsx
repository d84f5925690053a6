import t from '#messages/review';
import { outlookOf } from '../../../caddie/account.ts';
import { isError } from '../../../caddie/grade.ts';
import type { Report } from '../../../caddie/report.ts';
import { Curve } from '../../ui/charts.tsx';
import type { Stepper } from './board.tsx';

/** Chances lie above the line at 0, and scores beneath it, so that a drop is always a loss. */
function heightsOf(outlook: ReturnType<typeof outlookOf>): number[] {
  const scores = outlook.filter(({ by }) => by === 'strokes').map(({ value }) => value);
  const [low, high] = [Math.min(...scores) - 1, Math.max(...scores) + 1];
  const line = scores.length === 0 ? 0 : scores.length === outlook.length ? 1 : 0.35;
  return outlook.map(({ by, value }) =>
    by === 'win' ? line + (1 - line) * value : (line * (value - low)) / (high - low),
  );
}

/** The outlook, move by move. A slider lies over it, for pointers and keys alike. */
export function Graph({ report, stepper }: { report: Report | undefined; stepper: Stepper }) {
  const { step, moves, goTo } = stepper;
  const heights = report ? heightsOf(outlookOf(report)) : [];
  const across = (index: number) => `${(100 * index) / Math.max(1, moves.length)}%`;
  return (
    <div class="chart graph">
      <div class="chart-axis" aria-hidden="true">
        <span>{t.better()}</span>
        <span>{t.worse()}</span>
      </div>
      <div class="chart-plot">
        <Curve heights={heights} steps={moves.length} />
        <i class="cursor" style={{ left: across(step) }} />
        {report?.moves.map(
          ({ grade }, index) =>
            isError(grade) && (
              <i
                key={index}
                class={`dot grade-${grade}`}
                style={{ left: across(index), bottom: `${100 * heights[index]!}%` }}
              />
            ),
        )}
        <input
          type="range"
          max={moves.length}
          value={step}
          aria-label={t.graph()}
          aria-valuetext={t.board.step({ step, moves: moves.length })}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
