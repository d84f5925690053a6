import type { Language } from '../../play/languages.ts';
import { LANGUAGE_CACHE } from './language-caches.ts';

/** `onUpdate` is called when a newer release is installed. It takes over once every tab has closed. */
export async function workOffline(language: Language, onUpdate: () => void): Promise<void> {
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  await caches.open(LANGUAGE_CACHE + language);
  const registration = await navigator.serviceWorker.register('./sw.js');
  const check = () => registration.waiting && registration.active && onUpdate();
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', check),
  );
  check();
}

/** Asks the browser not to clear the records. Some browsers put the question to the player. */
export async function askToKeepRecords(): Promise<void> {
  if ('storage' in navigator) await navigator.storage.persist().catch(() => undefined);
}

export async function areRecordsKept(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}
