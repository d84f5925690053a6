import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onClick: () => unknown;
  readonly kind?: 'primary' | 'danger' | 'quiet' | 'link';
  readonly icon?: LucideIcon;
}

export function Button({ children, onClick, kind, icon: Icon }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind ?? ''}`} data-once onClick={() => void onClick()}>
      {Icon && <Icon size="1.15em" />}
      {children}
    </button>
  );
}

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => unknown;
  readonly isDisabled?: boolean;
}

// `aria-disabled`, since a disabled button would drop the keyboard's focus.
export function IconButton({ icon: Icon, label, onClick, isDisabled }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      aria-disabled={isDisabled}
      onClick={() => isDisabled || void onClick()}
    >
      <Icon size={22} />
    </button>
  );
}

export function FileButton({
  children,
  onFile,
}: {
  children: ComponentChildren;
  onFile: (file: File) => unknown;
}) {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    // Cleared, so that choosing the same file again is a change too.
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <label class="button">
      {children}
      <input type="file" class="visually-hidden" onChange={onChange} />
    </label>
  );
}
