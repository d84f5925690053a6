import { useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import t from '#messages/play';
import { courseOf } from '../../../play/purpose.ts';
import type { Table } from '../../table/table.ts';
import { usePage } from '../../ui/page.ts';
import { Scenery } from '../../ui/scenery.tsx';
import { useLagging } from '../../ui/use-lagging.ts';
import { Cover } from './cover.tsx';
import { Fairway } from './fairway.tsx';
import { createFeedback } from './feedback.ts';
import { Header } from './header.tsx';
import { listenForKeys } from './keyboard.ts';
import type { LaterParts } from './later-parts.ts';
import { mountLiveTable } from './live.ts';
import { Panel } from './panel.tsx';
import { Toolbar } from './toolbar.tsx';

export function Play({ later }: { later: LaterParts | undefined }) {
  const page = usePage();
  const { session } = page;
  const announcement = useSignal('');
  const feedback = useMemo(() => createFeedback(page, announcement), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  const columns = useRef<HTMLDivElement>(null);
  const piles = useRef<HTMLDivElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  const table = useRef<Table>(null);
  const isOver = useComputed(() => {
    const { status, purpose } = session.hole.value;
    return (
      status !== 'open' &&
      purpose.kind !== 'exercise' &&
      !session.notice.value &&
      !session.help.value
    );
  });
  const course = useComputed(() => courseOf(session.hole.value.purpose)).value;
  // The result comes a frame after the last card, and goes at once.
  const wasOver = useLagging(() => isOver.value);
  const showsResult = useComputed(() => isOver.value && wasOver.value);

  useLayoutEffect(() => {
    const areas = { canvas: canvas.current!, columns: columns.current!, piles: piles.current! };
    table.current = mountLiveTable(page, areas, controls.current!, showsResult);
    listenForKeys(page, controls.current!, feedback.announce);
  }, []);
  useLayoutEffect(() => {
    if (!later) return;
    feedback.addSound(later.soundOut(session));
    later.keepPaintedAhead(session, table.current!);
  }, [later]);

  return (
    <main class={`app ${later && showsResult.value ? 'is-over' : ''}`} data-course={course}>
      <div class="sky">
        <Scenery course={course} />
        <Fairway />
      </div>
      <Header />
      <div class="columns-area" ref={columns} />
      <div class="piles-area" ref={piles} />
      <canvas class="cards" ref={canvas} aria-hidden="true" />
      <div class="controls" ref={controls} role="group" aria-label={t.table()}>
        <Cover />
      </div>
      {later && showsResult.value ? (
        <later.Ending feedback={feedback} />
      ) : (
        <Panel later={later} feedback={feedback} />
      )}
      <Toolbar />
      <div class="visually-hidden" role="status" aria-live="polite">
        {announcement}
      </div>
    </main>
  );
}
