// A screen, in a native dialog. One that another has opened over stays as it was, out of sight.
import { ArrowLeft, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import ui from '#messages/ui';
import type { Screen } from '../platform/navigation.ts';
import { IconButton } from './buttons.tsx';
import { usePage } from './page.ts';

interface Props {
  readonly name: Screen['name'];
  /** How many screens are beneath it. */
  readonly depth: number;
  readonly children: ComponentChildren;
}

export function Sheet({ name, depth, children }: Props) {
  const { navigation } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    // A click on the backdrop closes it, but not a text selection that ends there.
    let pressed: EventTarget | null = null;
    element.addEventListener('pointerdown', ({ target }) => (pressed = target));
    element.addEventListener('click', ({ target }) => {
      if (target === element && pressed === element) navigation.closeAll();
    });
    // Escape, or a phone's back gesture. A file picker's `cancel` bubbles up here too.
    element.addEventListener('cancel', (event) => {
      if (event.target !== element || !event.cancelable) return;
      event.preventDefault();
      navigation.back();
    });
    element.addEventListener('close', () => element.isConnected && navigation.back());
    element.showModal();
    heading.current!.focus();
    // Closing it before it is removed gives the focus back to whatever opened it.
    return () => element.close();
  }, []);

  return (
    <dialog ref={dialog} class={`surface screen-${name}`} aria-labelledby={titleId}>
      <div class="screen-bar">
        {depth > 0 && <IconButton icon={ArrowLeft} label={ui.back()} onClick={navigation.back} />}
        <h2 id={titleId} ref={heading} tabIndex={-1}>
          {ui.title[name]()}
        </h2>
        <IconButton icon={X} label={ui.close()} onClick={navigation.closeAll} />
      </div>
      <div class="screen-body" role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
