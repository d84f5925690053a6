export const LANGUAGES = ['en', 'de', 'es', 'fr', 'pt-BR', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

const baseOf = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];

/** The game's language for a tag such as "de-AT", if it has one. */
export const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((language) => baseOf(language) === baseOf(tag));

/** Every language, in the order in which `tags` ask for them, and then English. */
export function languagesFor(tags: readonly string[]): Language[] {
  return [...new Set([...tags.flatMap((tag) => languageOf(tag) ?? []), ...LANGUAGES])];
}
