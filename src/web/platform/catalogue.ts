// The words of the page's language. Code imports a feature's messages from `#messages/…`, and
// whatever reads one is redone when the language changes. Only language.ts writes here.
import { signal } from '@preact/signals-core';

export const catalogue = signal<Record<string, object>>({});
/** For dates, numbers and lists. */
export const locale = signal('en');

export function messagesOf(feature: string): object {
  return new Proxy(
    {},
    {
      get: (_, key): unknown => Reflect.get(catalogue.value[feature]!, key),
      has: (_, key) => key in catalogue.value[feature]!,
    },
  );
}
