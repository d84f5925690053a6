// Compiles the ICU messages in src/web/messages into a typed module for each language and feature.
// A message that does not parse fails the build.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { parse, type Token } from '@messageformat/parser';
import type { Plugin } from 'vite';
import { messageOf } from '../src/game/errors.ts';

// It is CommonJS, and its types describe a default export that an import would not find.
const require = createRequire(import.meta.url);
const MessageFormat: new (language: string) => object = require('@messageformat/core');
const compileModule: (
  format: object,
  messages: Messages,
) => string = require('@messageformat/core/compile-module.js');

const SOURCE = 'src/web/messages';
const TARGET = 'src/web/generated/messages';

interface Messages {
  [key: string]: string | Messages;
}

const ARGUMENT_TYPES = {
  argument: 'string | number',
  function: 'number',
  plural: 'number',
  selectordinal: 'number',
  select: 'string | boolean',
};

function argumentsIn(tokens: readonly Token[]): (readonly [name: string, type: string])[] {
  return tokens.flatMap((token) => {
    if (!('arg' in token)) return [];
    const inner = 'cases' in token ? token.cases.flatMap((one) => argumentsIn(one.tokens)) : [];
    return [...inner, [token.arg, ARGUMENT_TYPES[token.type]] as const];
  });
}

function typeOf(messages: string | Messages): string {
  if (typeof messages !== 'string') {
    const fields = Object.entries(messages).map(([key, value]) => `'${key}': ${typeOf(value)};`);
    return `{\n${fields.join('\n')}\n}`;
  }
  const values = [...new Map(argumentsIn(parse(messages)))].map((field) => field.join(': '));
  return values.length === 0 ? '() => string' : `(values: { ${values.join('; ')} }) => string`;
}

function compile(language: string, file: string): void {
  const messages: Messages = JSON.parse(readFileSync(`${SOURCE}/${language}/${file}`, 'utf8'));
  const target = `${TARGET}/${language}/${basename(file, '.json')}`;
  writeFileSync(`${target}.js`, compileModule(new MessageFormat(language), messages));
  writeFileSync(`${target}.d.ts`, `declare const t: ${typeOf(messages)};\nexport default t;\n`);
}

function buildMessages(): void {
  for (const language of readdirSync(SOURCE)) {
    mkdirSync(`${TARGET}/${language}`, { recursive: true });
    for (const file of readdirSync(`${SOURCE}/${language}`)) {
      try {
        compile(language, file);
      } catch (error) {
        throw new Error(`${SOURCE}/${language}/${file}: ${messageOf(error)}`, { cause: error });
      }
    }
  }
}

/** Compiles them before each build, and again when one is edited under `npm run dev`. */
export const messageCatalogue: Plugin = {
  name: 'message-catalogue',
  buildStart: buildMessages,
  watchChange: (path) => (path.includes(SOURCE) ? buildMessages() : undefined),
};
