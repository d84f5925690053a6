/** Frames can stop coming, as when a window is covered, and the work must still be done. */
const LONGEST_WAIT = 150;

/** Puts `work` off until the next frame has been drawn, so that the card moves first. */
export function afterFrame(work: () => void): void {
  let timer = setTimeout(finish, LONGEST_WAIT);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(finish);
  });
  function finish(): void {
    cancelAnimationFrame(frame);
    work();
  }
}

/** Awaited between the batches of a long job, to let input and drawing in. */
export function rest(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
