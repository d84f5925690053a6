// Fills the catalogue with one language. Each comes in two parts, as the page's code does.
import names from '#messages/names';
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Language, languageOf, languagesFor } from '../../play/languages.ts';
import type { Settings } from '../../play/settings.ts';
import { PARTS } from '../generated/messages/parts.js';
import { catalogue, locale } from './catalogue.ts';

async function fill(language: Language, isWhole: boolean): Promise<void> {
  const { first, later } = PARTS[language];
  const [some, more] = await Promise.all([first(), isWhole ? later() : undefined]);
  // The browser's own tag has the region, which decides dates and numbers.
  const regional = navigator.languages.filter((tag) => /^[a-z]+-\w{2,3}$/.test(tag));
  batch(() => {
    catalogue.value = { ...some.default, ...more?.default };
    locale.value = regional.find((tag) => languageOf(tag) === language) ?? language;
  });
  document.documentElement.lang = language;
  document.title = names.title();
}

export type Speaker = ReturnType<typeof createSpeaker>;

export function createSpeaker(settings: ReadonlySignal<Settings>) {
  /** The address's language, which holds until the player chooses one. */
  const inAddress = signal(languageOf(new URLSearchParams(location.search).get('lang') ?? ''));
  const chosen = computed(() => inAddress.value ?? settings.value.language);
  const language = signal<Language>('en');
  const isStandIn = signal(false);
  let isWhole = false;
  let turn = Promise.resolve();

  /** One at a time, so that the catalogue never mixes two languages. */
  function inTurn(load: () => Promise<void>): Promise<void> {
    const loaded = turn.then(load);
    turn = loaded.catch(() => undefined);
    return loaded;
  }

  /** Offline, the language asked for may not be here, and the next that is will do. */
  async function speak(): Promise<void> {
    const wanted = languagesFor([chosen.peek(), ...navigator.languages]);
    for (const next of wanted) {
      const isHere = await fill(next, isWhole).then(
        () => true,
        () => false,
      );
      if (!isHere) continue;
      isStandIn.value = next !== wanted[0];
      language.value = next;
      return;
    }
  }

  chosen.subscribe(() => void inTurn(speak));

  return {
    /** The one on the page. */
    language: language as ReadonlySignal<Language>,
    isStandIn: isStandIn as ReadonlySignal<boolean>,
    chosen,
    followSettings: () => (inAddress.value = undefined),
    ready: () => turn,
    loadTheRest: () =>
      inTurn(async () => {
        if (!isWhole) await fill(language.peek(), true);
        isWhole = true;
      }),
  };
}
