import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import t from '#messages/play';
import { IconButton } from '../../ui/buttons.tsx';

export function Note({
  children,
  onDismiss,
}: {
  children: ComponentChildren;
  onDismiss?: () => void;
}) {
  return (
    <div class={`note surface ${onDismiss ? 'dismissible' : ''}`}>
      {children}
      {onDismiss && <IconButton icon={X} label={t.dismiss()} onClick={onDismiss} />}
    </div>
  );
}
