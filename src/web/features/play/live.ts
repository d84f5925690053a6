// Connects a table to the hole in play.
import { computed, effect } from '@preact/signals';
import { legalPlays } from '../../../game/position.ts';
import { isTimed } from '../../../play/modes.ts';
import type { Session } from '../../../session/session.ts';
import { Controls } from '../../table/controls.ts';
import { contains } from '../../table/layout.ts';
import { type Areas, Table } from '../../table/table.ts';

/** How long a player may look for a play that is not there before the stock gives its cue. */
const HESITATION = 2500;

export function mountLiveTable(session: Session, areas: Areas, controlsRoot: HTMLElement): void {
  const { play, settings, start, position, chain, covered, recommended, hole } = session;
  const controls = new Controls(controlsRoot);
  const table = new Table(areas, (layout) => controls.arrange(layout));

  controls.listen({
    play,
    lift: (move) => table.lift(move),
    mergesDoubleClicks: () => settings.value.mergeDoubleClicks,
    isOverWaste(x, y) {
      const { waste, cardWidth } = table.layout;
      const reach = cardWidth * 0.6;
      const origin = areas.layer.getBoundingClientRect();
      const near = {
        x: waste.x - reach,
        y: waste.y - reach / 2,
        width: waste.width + 2 * reach,
        height: waste.height + 2 * reach,
      };
      return contains(near, x - origin.x, y - origin.y);
    },
  });

  effect(() => {
    table.show({
      start: start.value,
      position: position.value,
      chain: chain.value,
      covered: covered.value,
      recommended: recommended.value,
      highlightPlays: settings.value.highlightPlays,
    });
    controls.describe(position.value, covered.value);
  });

  session.listen((event) => event.kind === 'refused' && table.shake(event.move));

  const leftHanded = computed(() => settings.value.leftHanded);
  leftHanded.subscribe(() => requestAnimationFrame(() => table.measure()));

  effect(() => {
    const { stock } = position.value;
    const mustDraw = !covered.value && stock.length > 0 && legalPlays(position.value).length === 0;
    if (!mustDraw || isTimed(hole.peek())) return undefined;
    const timer = setTimeout(() => controls.stock.classList.add('cue'), HESITATION);
    return () => {
      clearTimeout(timer);
      controls.stock.classList.remove('cue');
    };
  });
}
