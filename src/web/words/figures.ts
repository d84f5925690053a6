import t from '#messages/names';

/** The one language there is so far. It sets dates, numbers and lists too. */
export const LOCALE = 'en-GB';

/** To a tenth of a second, cut short like a stopwatch: "43.0", "1:02.5". */
export function formatTime(milliseconds: number): string {
  const tenths = Math.floor(milliseconds / 100);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return tenths < 600 ? seconds : `${Math.floor(tenths / 600)}:${seconds.padStart(4, '0')}`;
}

/** With its unit where that is not plain: "43.0 s", "1:02.5". */
export function formatDuration(milliseconds: number): string {
  const time = formatTime(milliseconds);
  return milliseconds < 60_000 ? t.seconds({ time }) : time;
}

export function formatDate(at: number): string {
  return new Date(at).toLocaleDateString(LOCALE, { dateStyle: 'medium' });
}
