import { useLayoutEffect, useState } from 'preact/hooks';
import { Play } from './features/play/play.tsx';
import { type Page, PageContext, usePage } from './ui/page.ts';

export const loadScreens = () => import('./screens.tsx');

function ScreenHost() {
  const { navigation, session } = usePage();
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof loadScreens>>>();
  const screens = navigation.screens.value;
  const isOpen = screens.length > 0;

  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const opener = document.activeElement;
    loadScreens().then(setLoaded, () => {
      navigation.closeAll();
      session.reportScreenFailure();
    });
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, [isOpen]);

  return loaded ? <loaded.Screens screens={screens} /> : null;
}

export function App({ page }: { page: Page }) {
  return (
    <PageContext.Provider value={page}>
      <Play />
      <ScreenHost />
    </PageContext.Provider>
  );
}
