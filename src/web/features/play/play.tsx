import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../../ui/page.ts';
import { Cover } from './cover.tsx';
import { giveFeedback } from './feedback.ts';
import { Header } from './header.tsx';
import { listenForKeys } from './keyboard.ts';
import { mountLiveTable } from './live.ts';
import { Panel } from './panel.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { Toolbar } from './toolbar.tsx';

export function Play() {
  const page = usePage();
  const announcement = useSignal('');
  const layer = useRef<HTMLDivElement>(null);
  const columns = useRef<HTMLDivElement>(null);
  const piles = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A screen reader says nothing when the text is unchanged.
    const announce = (text: string) =>
      (announcement.value = text === announcement.peek() ? `${text}\u00a0` : text);
    giveFeedback(page, announce);
    listenForKeys(page, announce);
    mountLiveTable(
      page.session,
      { layer: layer.current!, columns: columns.current!, piles: piles.current! },
      controls.current!,
    );
  }, []);

  return (
    <main class="app">
      <Header />
      <Scoreboard />
      <div class="columns-area" ref={columns} />
      <div class="piles-area" ref={piles} />
      <div class="cards" ref={layer} aria-hidden="true" />
      <div class="controls" ref={controls} role="group" aria-label="Table" />
      <Cover />
      <Panel />
      <Toolbar />
      <div class="visually-hidden" role="status" aria-live="polite">
        {announcement}
      </div>
    </main>
  );
}
