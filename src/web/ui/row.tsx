import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface Props {
  readonly title: string;
  readonly detail?: string;
  readonly icon?: LucideIcon;
  /** What stands at its far end. */
  readonly children?: ComponentChildren;
  readonly onClick: () => unknown;
}

/** One line of a list of things to open or do. */
export function Row({ title, detail, icon: Icon, children, onClick }: Props) {
  return (
    <li>
      <button type="button" data-once onClick={() => void onClick()}>
        {Icon && <Icon size={20} />}
        <span class="row-text">
          <strong>{title}</strong> {detail && <small>{detail}</small>}
        </span>{' '}
        {children && <span class="row-end">{children}</span>}
      </button>
    </li>
  );
}
