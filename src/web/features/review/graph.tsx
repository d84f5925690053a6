import t from '#messages/review';
import { isError } from '../../../caddie/grade.ts';
import type { Report } from '../../../caddie/report.ts';
import { percent } from '../../../game/words.ts';
import { Curve } from '../../ui/charts.tsx';
import type { Stepper } from './board.tsx';

/** The chance of clearing, move by move. A slider lies over it, for pointers and keys alike. */
export function Graph({ report, stepper }: { report: Report | undefined; stepper: Stepper }) {
  const { step, moves, goTo } = stepper;
  const chances = report ? [report.openingChance, ...report.moves.map(({ chance }) => chance)] : [];
  const across = (index: number) => `${(100 * index) / Math.max(1, moves.length)}%`;
  const chance = chances[step];
  return (
    <div class="chart graph">
      <div class="chart-axis" aria-hidden="true">
        <span>100%</span>
        <span>0%</span>
      </div>
      <div class="chart-plot">
        <Curve heights={chances} steps={moves.length} />
        <i class="cursor" style={{ left: across(step) }} />
        {report?.moves.map(
          ({ grade }, index) =>
            isError(grade) && (
              <i
                key={index}
                class={`dot grade-${grade}`}
                style={{ left: across(index), bottom: `${100 * chances[index]!}%` }}
              />
            ),
        )}
        <input
          type="range"
          max={moves.length}
          value={step}
          aria-label={t.graph()}
          aria-valuetext={t.graphStep({
            step,
            moves: moves.length,
            chance: chance === undefined ? t.working() : percent(chance),
          })}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
