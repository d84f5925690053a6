interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, name: string])[];
  readonly onChange: (value: T) => void;
}

/** A row of buttons of which one is on. */
export function Choices<T extends string>({ label, value, options, onChange }: Props<T>) {
  return (
    <div class="choices" role="group" aria-label={label}>
      {options.map(([option, name]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

export const MODE_CHOICES = [
  ['strokes', 'Strokes'],
  ['speed', 'Speed'],
] as const;

export const GOAL_CHOICES = [
  ['win', 'To win'],
  ['strokes', 'For strokes'],
] as const;
