import { CODE_PREFIX, formatLink, type Link } from '../../play/formats/link.ts';

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** A link to a game on this computer alone would open nothing for anyone else. */
export const isLocalOnly = PUBLIC_URL === '' && LOOPBACK.test(location.hostname);

export function addressOf(link: Link): string {
  if (isLocalOnly) return CODE_PREFIX + formatLink(link);
  return `${PUBLIC_URL || location.origin + location.pathname}?${formatLink(link)}`;
}

/** Over plain HTTP there is no clipboard, so the text is selected and copied the old way. */
export async function copyFrom(field: HTMLTextAreaElement): Promise<string> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return 'Copied.';
  } catch {
    // oxlint-disable-next-line typescript/no-deprecated
    return document.execCommand('copy') ? 'Copied.' : 'The text is selected: copy it from there.';
  }
}

export async function openShareSheet(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
  }
}

export function download(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(contents),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
