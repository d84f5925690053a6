import { signal, useComputed, useSignalEffect } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { isTimed } from '../play/modes.ts';
import { isBriefed } from './features/play/later-parts.ts';
import { Play } from './features/play/play.tsx';
import type { Speaker } from './platform/language.ts';
import { type Page, PageContext } from './ui/page.ts';

type Later = ReturnType<typeof createLater>;

/** What a first move does not need. `parts` is undefined until a load has succeeded. */
export function createLater(speaker: Speaker) {
  const parts = signal<typeof import('./screens.tsx') | undefined>(undefined);
  async function load(): Promise<void> {
    [parts.value] = await Promise.all([import('./screens.tsx'), speaker.loadTheRest()]);
  }
  return { parts, load };
}

function useLoadingOnNeed({ navigation, session }: Page, load: Later['load']): void {
  const isNeeded = useComputed(
    () =>
      navigation.screens.value.length > 0 ||
      session.hole.value.status !== 'open' ||
      isBriefed(session.hole.value) ||
      isTimed(session.hole.value) ||
      session.help.value !== null,
  );
  useSignalEffect(() => {
    if (!isNeeded.value) return;
    load().catch(() => {
      navigation.closeAll();
      session.reportScreenFailure();
    });
  });
}

function useFocusReturn({ navigation, session }: Page): void {
  const isOpen = navigation.screens.value.length > 0;
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const [opener, { id }] = [document.activeElement, session.hole.peek()];
    return () =>
      queueMicrotask(() => {
        // Cards that are new or hidden are waiting for Space, which must not open the screen again.
        const isWaiting = session.hole.peek().id !== id || session.covered.peek();
        const next =
          isWaiting && opener !== document.body ? document.querySelector('.stock') : opener;
        if (next instanceof HTMLElement) next.focus();
      });
  }, [isOpen]);
}

export function App({ page, later: { parts, load } }: { page: Page; later: Later }) {
  const later = parts.value;
  useLoadingOnNeed(page, load);
  useFocusReturn(page);
  return (
    <PageContext.Provider value={page}>
      <Play later={later} />
      {later && <later.Screens screens={page.navigation.screens.value} />}
    </PageContext.Provider>
  );
}
