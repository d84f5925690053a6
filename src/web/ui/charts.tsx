// Two small charts. They are elements and SVG, so they follow the theme, zoom and forced colours.
import ui from '#messages/ui';
import { formatScore } from '../words/figures.ts';

const MOST_LABELS = 10;

const short = (value: number) => formatScore(Number(value.toPrecision(3)));

interface Bar {
  readonly name: string;
  readonly value: number;
  readonly isMarked: boolean;
}

export function BarChart({ label, bars }: { label: string; bars: readonly Bar[] }) {
  const top = Math.max(1, Math.ceil(Math.max(...bars.map(({ value }) => value))));
  const every = Math.ceil(bars.length / MOST_LABELS);
  const spoken = bars.map(({ name, value }) => `${name}: ${short(value)}`).join(', ');
  return (
    <div class="chart" role="img" aria-label={`${label}. ${spoken}`}>
      <div class="chart-axis">
        <span>{short(top)}</span>
        <span>0</span>
      </div>
      <div class="chart-plot bars">
        {bars.map(({ name, value, isMarked }, index) => (
          <div key={name} title={`${name}: ${short(value)}`}>
            <i class={isMarked ? 'marked' : ''} style={{ height: `${(100 * value) / top}%` }} />
            {index % every === 0 && <span>{name}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}

/** A line through `heights` from 0 to 1, spread over `steps` intervals of the width. */
export function Curve({ heights, steps }: { heights: readonly number[]; steps: number }) {
  const points = heights.map((height, index) => `${index},${1 - height}`).join(' ');
  return (
    <svg viewBox={`0 0 ${Math.max(1, steps)} 1`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,1 ${points} ${Math.max(0, heights.length - 1)},1`} />
      <polyline points={points} />
    </svg>
  );
}

export function LineChart({ label, values }: { label: string; values: readonly number[] }) {
  const [low, high] = [Math.floor(Math.min(...values) - 0.1), Math.ceil(Math.max(...values) + 0.1)];
  return (
    <div
      class="chart"
      role="img"
      aria-label={ui.trend({ label, first: short(values[0]!), latest: short(values.at(-1)!) })}
    >
      <div class="chart-axis">
        <span>{formatScore(high)}</span>
        <span>{formatScore(low)}</span>
      </div>
      <div class="chart-plot">
        <Curve
          heights={values.map((value) => (value - low) / (high - low))}
          steps={values.length - 1}
        />
        <span class="chart-start">{ui.first()}</span>
        <span class="chart-end">{ui.latest()}</span>
      </div>
    </div>
  );
}
