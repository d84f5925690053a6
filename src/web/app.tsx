import { useComputed, useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isTimed } from '../play/modes.ts';
import { isBriefed } from './features/play/later-parts.ts';
import { Play } from './features/play/play.tsx';
import type { Speaker } from './platform/language.ts';
import { type Page, PageContext } from './ui/page.ts';

export async function loadScreens(speaker: Speaker) {
  const [screens] = await Promise.all([import('./screens.tsx'), speaker.loadTheRest()]);
  return screens;
}

/** Undefined until it is needed and has loaded. */
function useLaterParts({ navigation, session, speaker }: Page) {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof loadScreens>>>();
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
    loadScreens(speaker).then(setLoaded, () => {
      navigation.closeAll();
      session.reportScreenFailure();
    });
  });
  return loaded;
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

export function App({ page }: { page: Page }) {
  const later = useLaterParts(page);
  useFocusReturn(page);
  return (
    <PageContext.Provider value={page}>
      <Play later={later} />
      {later && <later.Screens screens={page.navigation.screens.value} />}
    </PageContext.Provider>
  );
}
