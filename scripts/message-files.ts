// Reads the ICU messages in a folder for each language, and checks each against the English.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse, type Token } from '@messageformat/parser';
import { messageOf } from '../src/game/errors.ts';

export interface Messages {
  [key: string]: string | Messages;
}

type Argument = Extract<Token, { arg: string }>;

export function argumentsIn(tokens: readonly Token[]): Argument[] {
  return tokens.flatMap((token) => {
    if (!('arg' in token)) return [];
    return [
      token,
      ...('cases' in token ? token.cases.flatMap((one) => argumentsIn(one.tokens)) : []),
    ];
  });
}

/** Each message under its whole key, such as "names.rules.wrap". */
export function flattened(messages: Messages, prefix = ''): [key: string, text: string][] {
  return Object.entries(messages).flatMap(([key, value]): [string, string][] =>
    typeof value === 'string' ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  );
}

/** What a message asks of its caller: its values, and the cases of each choice. */
function needsOf(text: string): Set<string> {
  return new Set(
    argumentsIn(parse(text)).flatMap((token) => [
      `{${token.arg}}`,
      ...(token.type === 'select' ? token.cases : [])
        .filter(({ key }) => key !== 'other')
        .map(({ key }) => `the case "${key}" of {${token.arg}}`),
    ]),
  );
}

function faultIn(text: string | undefined, english: string | undefined): string | undefined {
  if (english === undefined) return 'is not an English message';
  if (!text?.trim()) return 'is missing';
  try {
    const [has, needs] = [needsOf(text), needsOf(english)];
    const lacking = [...needs].find((need) => !has.has(need));
    const extra = [...has].find((need) => !needs.has(need));
    return (lacking && `lacks ${lacking}`) ?? (extra && `has ${extra}, which the English has not`);
  } catch (error) {
    return `is malformed: ${messageOf(error)}`;
  }
}

function readFile(path: string): Messages {
  try {
    return JSON.parse(readFileSync(path, 'utf8').trim());
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`, { cause: error });
  }
}

function readFolder(folder: string): Record<string, Messages> {
  const files = existsSync(folder)
    ? readdirSync(folder).filter((name) => name.endsWith('.json'))
    : [];
  return Object.fromEntries(
    files.map((file) => [basename(file, '.json'), readFile(`${folder}/${file}`)]),
  );
}

/** The messages of each feature. It throws if any is missing, malformed or unlike the English. */
export function readLanguage(source: string, language: string): Record<string, Messages> {
  const features = readFolder(`${source}/${language}`);
  const own = new Map(flattened(features));
  const english = new Map(flattened(readFolder(`${source}/en`)));
  const faults = [...new Set([...english.keys(), ...own.keys()])].flatMap((key) => {
    const fault = faultIn(own.get(key), english.get(key));
    return fault ? [`${source}/${language}: ${key} ${fault}`] : [];
  });
  if (faults.length > 0) throw new Error(faults.slice(0, 20).join('\n'));
  return features;
}
