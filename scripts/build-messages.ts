// Compiles the ICU messages in src/web/messages. Each language becomes two modules, and each
// feature a typed view of whichever language is loaded.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from '@messageformat/parser';
import type { Plugin } from 'vite';
import { messageOf } from '../src/game/errors.ts';
import { LANGUAGES } from '../src/play/languages.ts';
import { argumentsIn, flattened, type Messages, readLanguage } from './message-files.ts';

// It is CommonJS, and its types describe a default export that an import would not find.
const require = createRequire(import.meta.url);
const MessageFormat: new (language: string) => object = require('@messageformat/core');
const compileModule: (
  format: object,
  messages: Messages,
) => string = require('@messageformat/core/compile-module.js');

const SOURCE = 'src/web/messages';
const TARGET = 'src/web/generated/messages';
/** The features that the first move needs. The rest load with the screens. */
const FIRST = ['board', 'links', 'names', 'notices', 'play', 'spoken'];

const write = (name: string, text: string) => writeFileSync(`${TARGET}/${name}`, `${text}\n`);

/** A value is a number if any language counts by it. */
function typeOf(messages: string | Messages, key: string, versions: Map<string, string>[]): string {
  if (typeof messages !== 'string') {
    const fields = Object.entries(messages).map(
      ([name, value]) => `'${name}': ${typeOf(value, `${key}.${name}`, versions)};`,
    );
    return `{\n${fields.join('\n')}\n}`;
  }
  const uses = versions.flatMap((version) => argumentsIn(parse(version.get(key)!)));
  const values = [...new Set(uses.map(({ arg }) => arg))].map((name) => {
    const kinds = uses.filter(({ arg }) => arg === name).map(({ type }) => type);
    if (kinds.some((kind) => kind !== 'select' && kind !== 'argument')) return `${name}: number`;
    return `${name}: string | ${kinds.includes('select') ? 'boolean' : 'number'}`;
  });
  return values.length === 0 ? '() => string' : `(values: { ${values.join('; ')} }) => string`;
}

function writeLanguage(language: string, features: Record<string, Messages>): void {
  for (const part of ['first', 'later']) {
    const own = Object.entries(features).filter(
      ([name]) => FIRST.includes(name) === (part === 'first'),
    );
    try {
      const code = compileModule(new MessageFormat(language), Object.fromEntries(own));
      write(`words.${language}.${part}.js`, code);
    } catch (error) {
      throw new Error(`${SOURCE}/${language}: ${messageOf(error)}`, { cause: error });
    }
  }
}

function writeParts(): void {
  const parts = LANGUAGES.map((tag) => {
    const load = (part: string) => `${part}: () => import('./words.${tag}.${part}.js')`;
    return `'${tag}': { ${load('first')}, ${load('later')} },`;
  });
  write('parts.js', `export const PARTS = {\n${parts.join('\n')}\n};`);
  write(
    'parts.d.ts',
    `type Load = () => Promise<{ default: Record<string, object> }>;
export const PARTS: Record<'${LANGUAGES.join("' | '")}', { first: Load; later: Load }>;`,
  );
}

function buildMessages(): void {
  mkdirSync(TARGET, { recursive: true });
  const languages = new Map(LANGUAGES.map((tag) => [tag, readLanguage(SOURCE, tag)]));
  for (const [language, features] of languages) writeLanguage(language, features);
  const english = languages.get('en')!;
  const versions = [...languages.values()].map((features) => new Map(flattened(features)));
  writeParts();
  for (const [name, messages] of Object.entries(english)) {
    write(
      `${name}.js`,
      `import { messagesOf } from '../../platform/catalogue.ts';\nexport default messagesOf('${name}');`,
    );
    write(
      `${name}.d.ts`,
      `declare const t: ${typeOf(messages, name, versions)};\nexport default t;`,
    );
  }
}

/** Compiles them before each build, and again when one is edited under `npm run dev`. */
export const messageCatalogue: Plugin = {
  name: 'message-catalogue',
  buildStart: buildMessages,
  generateBundle(_, bundle) {
    const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry);
    for (const id of entry?.type === 'chunk' ? entry.moduleIds : []) {
      const feature = /generated\/messages\/(\w+)\.js$/.exec(id)?.[1] ?? 'parts';
      if (feature !== 'parts' && !FIRST.includes(feature))
        this.error(`The "${feature}" messages are used before the first move. List them in FIRST.`);
    }
  },
  watchChange: (path) => (path.includes(SOURCE) ? buildMessages() : undefined),
};
