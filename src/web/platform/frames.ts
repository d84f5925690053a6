/** The milliseconds that work in the background waits, for the deal to finish undisturbed. */
export const AFTER_THE_DEAL = 600;

/** Frames can stop coming, as when a window is covered, and the work must still be done. */
const LONGEST_WAIT = 150;

/** The work that waits for the same frame. */
let waiting: (() => void)[] | undefined;

function waitForFrame(): (() => void)[] {
  const jobs: (() => void)[] = [];
  let timer = setTimeout(finish, LONGEST_WAIT);
  const frame = requestAnimationFrame(() => {
    waiting = undefined;
    clearTimeout(timer);
    timer = setTimeout(finish);
  });
  function finish(): void {
    if (waiting === jobs) waiting = undefined;
    cancelAnimationFrame(frame);
    // One task, so that no frame comes between them, and one that throws stops no other.
    for (const job of jobs) queueMicrotask(job);
  }
  return jobs;
}

/** Puts `work` off until the next frame has been drawn, so that the card moves first. */
export function afterFrame(work: () => void): void {
  (waiting ??= waitForFrame()).push(work);
}

/** Awaited between the batches of a long job, to let input and drawing in. */
export function rest(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
