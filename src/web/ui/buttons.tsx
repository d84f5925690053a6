import type { ComponentChildren } from 'preact';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onClick: () => unknown;
  readonly kind?: 'primary' | 'danger';
}

export function Button({ children, onClick, kind }: ButtonProps) {
  return (
    <button type="button" class={`button ${kind ?? ''}`} onClick={() => void onClick()}>
      {children}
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
