import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { readLanguage } from '../scripts/message-files.ts';
import { languagesFor } from '../src/play/languages.ts';
import { scratchFolder } from './support/command.ts';

const { folder, remove } = scratchFolder();
afterAll(remove);

function read(text) {
  const english = {
    left: '{count, plural, one {# card} other {# cards}}',
    by: '{isOver, select, true {over} other {under}}',
  };
  for (const [language, contents] of Object.entries({ en: JSON.stringify(english), de: text })) {
    mkdirSync(`${folder}/${language}`, { recursive: true });
    writeFileSync(`${folder}/${language}/play.json`, contents);
  }
  return readLanguage(folder, 'de');
}

const SOUND = { left: '{count} Karten', by: '{isOver, select, true {über} other {unter}}' };

test('a sound translation is read, even with a byte-order mark', () => {
  expect(read(`\uFEFF${JSON.stringify(SOUND)}\r\n`)).toEqual({ play: SOUND });
});

test.each([
  [{ left: undefined }, 'play.left is missing'],
  [{ left: ' ' }, 'play.left is missing'],
  [{ left: '{count Karten' }, 'play.left is malformed'],
  [{ left: 'Karten' }, 'play.left lacks {count}'],
  [{ left: '{count} {Anzahl}' }, 'play.left has {Anzahl}'],
  [{ by: '{isOver, select, wahr {über} other {unter}}' }, 'play.by lacks the case "true"'],
  [{ right: 'rechts' }, 'play.right is not an English message'],
])('%j fails the build', (change, fault) => {
  expect(() => read(JSON.stringify({ ...SOUND, ...change }))).toThrow(fault);
});

test.each([
  [['de-AT', 'en'], 'de'],
  [['nl', 'fr-CA', 'en'], 'fr'],
  [['pt-PT'], 'pt-BR'],
  [['JA_jp'], 'ja'],
  [['system', 'nl'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(languagesFor(tags)[0]).toBe(language);
});
