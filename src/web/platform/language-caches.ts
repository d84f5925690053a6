/** Then a language's tag. The service worker keeps a language offline if its cache exists. */
export const LANGUAGE_CACHE = 'golf-words-';
