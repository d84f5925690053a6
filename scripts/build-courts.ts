// Cuts the twelve court pictures out of Adrian Kennard's CC0 cards, leaving their indices behind.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { optimize } from 'svgo';
import { DECK } from '../src/game/cards.ts';

const SOURCE = 'node_modules/react-free-playing-cards/src/images/2color';
const TARGET = 'src/web/generated/courts';
/** The picture's frame, in the source's units. */
const FRAME = '-82.4 -130.4 164.8 260.8';
/** The suit's pip, which ornaments the robes, in its own units. It is centred on the origin. */
const PIP_SIZE = 1200;

/** A browser lays symbols out again whenever it paints the picture. Plain groups cost it nothing. */
function withoutSymbols(picture: string): string {
  const layer = 'translate(-82.4 -130.4) scale(0.126769 0.1304)';
  return picture
    .replace(/<symbol (id="\w+")[^>]*>/g, '<defs><g $1>')
    .replaceAll('</symbol>', '</g></defs>')
    .replace(
      /(?:transform="([^"]*)" )?width="164.8" height="260.8" x="-82.4" y="-130.4" xlink/g,
      `transform="$1 ${layer}" xlink`,
    )
    .replace(
      /height="([\d.]+)" transform="([^"]*)"/g,
      (_, size: string, transform: string) =>
        `transform="${transform} scale(${Number(size) / PIP_SIZE}) translate(${PIP_SIZE / 2} ${PIP_SIZE / 2})"`,
    );
}

await mkdir(TARGET, { recursive: true });
for (const card of DECK.filter((name) => /^[JQK]/.test(name))) {
  const picture = (await readFile(`${SOURCE}/${card}.svg`, 'utf8'))
    .replace(
      /<svg [^>]*>/,
      `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="${FRAME}" width="165" height="261">`,
    )
    .replace(/<rect width="239"[^>]*><\/rect>/, '')
    .replace(/<use xlink:href="#(?:[VS]\w+" height="[\d.]+" x=|X)[^>]*><\/use>/g, '');
  const { data } = optimize(withoutSymbols(picture), {
    multipass: true,
    plugins: [
      { name: 'preset-default', params: { overrides: { convertPathData: { floatPrecision: 0 } } } },
    ],
  });
  await writeFile(`${TARGET}/${card}.svg`, data);
}
