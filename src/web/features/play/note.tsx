import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

export function Note({
  children,
  onDismiss,
}: {
  children: ComponentChildren;
  onDismiss: () => void;
}) {
  return (
    <div class="note surface dismissible">
      {children}
      <button type="button" class="icon-button dismiss" aria-label="Dismiss" onClick={onDismiss}>
        <X size={18} />
      </button>
    </div>
  );
}
