import { setTimeout as sleep } from 'node:timers/promises';
import { deal, solve, type View, viewOf } from '../../src/index.ts';
import { startOf } from '../../src/play/hole.ts';
import { type DealMode, startsHidden, usualGame } from '../../src/play/modes.ts';
import { ms, percentile, report } from '../figures.ts';
import { ADDRESS, type Phone, pressAtOnce } from './page.ts';
import { sendersFor } from './sender.ts';

const FRAME = 1000 / 60;
/** Event Timing rounds to 8 ms, and leaves out inputs that reach the screen sooner than this. */
const QUICKEST_TIMED = 16;

interface Probe {
  /** For each input: when its frame began and when that was drawn, counted from the input. */
  readonly inputs: { type: string; began: number; drawn: number; shown: boolean }[];
  /** The browser's own account of each input's time to the screen. */
  readonly timings: { name: string; duration: number }[];
  readonly longTasks: number[];
}

declare global {
  interface Window {
    probe: Probe;
  }
}

function installProbe(durationThreshold: number): void {
  const probe: Probe = (window.probe = { inputs: [], timings: [], longTasks: [] });
  const waste = document.querySelector('.waste')!;
  function onInput({ type, timeStamp, isTrusted }: Event): void {
    const before = waste.ariaLabel;
    if (!isTrusted) return;
    requestAnimationFrame((frame) => {
      const shown = waste.ariaLabel !== before;
      // The first task after the frame. Chromium holds tasks back while a finger is down, so
      // between quick taps this can come many frames late.
      void scheduler.postTask(
        () => {
          const drawn = performance.now() - timeStamp;
          probe.inputs.push({ type, began: frame - timeStamp, drawn, shown });
        },
        { priority: 'user-blocking' },
      );
    });
  }
  for (const name of ['keydown', 'pointerup']) addEventListener(name, onInput, { capture: true });
  new PerformanceObserver((list) =>
    probe.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  const events = { type: 'event', durationThreshold };
  new PerformanceObserver((list) =>
    probe.timings.push(...list.getEntries().map(({ name, duration }) => ({ name, duration }))),
  ).observe(events);
}

/** Asks the game's own worker for opening advice, the heaviest job, again each time it answers. */
function keepCaddieBusy(view: View): void {
  const job = {
    id: 'bench',
    type: 'APPLY',
    path: ['counsel'],
    argumentList: [view, 'win'].map((value) => ({ type: 'RAW', value })),
  };
  window.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      if (!String(args[0]).includes('/worker-')) return;
      this.addEventListener(
        'message',
        ({ data }) => data.id === job.id && this.postMessage(job, []),
      );
      this.postMessage(job, []);
    }
  };
}

/** Replaces the game with a line of text that changes on input: the least that any page can do. */
function becomeBarePage(): void {
  const text = Object.assign(document.createElement('p'), { className: 'waste' });
  document.body.replaceChildren(text);
  for (const type of ['keydown', 'pointerup']) {
    document.addEventListener(
      type,
      ({ timeStamp }) => (text.textContent = text.ariaLabel = String(timeStamp)),
    );
  }
}

const spread = (times: readonly number[]) =>
  `median ${ms(percentile(times, 0.5))}, 99% within ${ms(percentile(times, 0.99))}`;

function reportInputs(kind: string, event: string, probe: Probe): void {
  const inputs = probe.inputs.filter(({ type }) => type === event);
  const timings = probe.timings.filter(({ name }) => name === event);
  const onScreen = inputs.map((_, index) => timings[index]?.duration ?? QUICKEST_TIMED);
  const shown = inputs.filter((input) => input.shown);
  const prompt = shown.filter(({ began }) => began <= FRAME);
  const drawn = inputs.map((input) => input.drawn);
  report(
    `  ${kind} shown by the next frame drawn`,
    `${shown.length} of ${inputs.length}; for ${prompt.length} it began within 16.7 ms`,
  );
  report(`  ${kind} to the screen`, `${spread(onScreen)}; ${timings.length} were timed`);
  report(`  ${kind} to the first task after that frame`, spread(drawn));
}

export function inputLatency(name: string, slowdown: number, kind: DealMode | 'bare' = 'strokes') {
  const [isBare, game] = [kind === 'bare', usualGame(kind === 'bare' ? 'strokes' : kind)];
  const line = solve(startOf({ ...game, deal: '2' })).moves;
  return async (phone: Phone): Promise<void> => {
    const { page, open, slowDown } = phone;
    await page.addInitScript(keepCaddieBusy, viewOf(deal(2)));
    await open(`?deal=2&mode=${game.mode}`);
    const { key, promptTaps } = await sendersFor(phone);
    await sleep(2000);
    if (isBare) {
      const script = page.workers()[0]!.url();
      await page.goto(`${ADDRESS}manifest.webmanifest`);
      await page.evaluateHandle((url) => new Worker(url, { type: 'module' }), script);
      await page.evaluate(becomeBarePage);
    }
    const tap = await promptTaps();
    await slowDown(slowdown);
    await page.evaluate(installProbe, QUICKEST_TIMED);
    for (let hole = 0; hole < 6; hole++) {
      if (startsHidden(game)) await pressAtOnce(page, ' ');
      await sleep(500);
      const sent = [];
      for (const [index, move] of line.split('').entries()) {
        sent.push((hole % 2 === 0 ? tap : key)(move, index));
        await sleep(100);
      }
      await Promise.all(sent);
      await sleep(1000);
      if (!isBare) await pressAtOnce(page, 'r');
      await sleep(700);
    }
    const probe = await page.evaluate(() => window.probe);
    const { longTasks } = probe;
    console.log(`  ${name}`);
    reportInputs('Keys', 'keydown', probe);
    reportInputs('Taps', 'pointerup', probe);
    report(
      '  Main-thread tasks over 50 ms',
      `${longTasks.length}${longTasks.length > 0 ? `, the longest ${ms(Math.max(...longTasks))}` : ''}`,
    );
  };
}
