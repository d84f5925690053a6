// Turns poses and badges into pictures at their places.
import { paintChain, paintCount, paintGlow, paintRing, paintSlot, paintTurn } from './badges.ts';
import type { Box, Layout } from './layout.ts';
import type { Pictures } from './pictures.ts';
import type { Pose, Scene } from './scene.ts';
import type { Placed } from './stage.ts';

const CHAIN_SHOWN_FROM = 2;
const GLOW_FROM = 5;

/** The names of the pictures that use the typeface. Cards do not, and so are not painted twice. */
export const LETTERED = /^(?:turn|chain|count) /;

type Entry = [name: string, Placed];

function placeMark(
  pictures: Pictures,
  { card, mark, otherMark, box: size }: Pose,
  box: Box,
): Entry[] {
  const turns = [
    { turn: mark, isOther: false },
    { turn: otherMark, isOther: true },
  ].filter(({ turn }) => turn);
  // Two discs must fit in the strip that a buried card shows.
  const width = Math.round(Math.min(size.width * (turns.length > 1 ? 0.33 : 0.44), 36));
  const discs = turns.map(({ turn, isOther }, row): Entry => {
    const disc = {
      x: box.x + box.width - width * 1.02,
      y: box.y + width * (0.05 + 0.9 * row),
      width,
      height: width,
    };
    const picture = pictures.place(`turn ${turn} ${isOther}`, disc, (brush) =>
      paintTurn(brush, turn!, isOther),
    );
    return [`${card} turn ${row}`, picture];
  });
  if (mark === undefined) return discs;
  return [[`${card} ring`, pictures.place('ring', size, paintRing, box)], ...discs];
}

export function placeChain(
  pictures: Pictures,
  layout: Layout,
  scene: Pick<Scene, 'chain' | 'chainLabel' | 'covered' | 'hidesPiles'>,
): Entry[] {
  const { chain, chainLabel, covered, hidesPiles } = scene;
  if (chainLabel === undefined || covered || hidesPiles || chain < CHAIN_SHOWN_FROM) return [];
  const badge = pictures.place(`chain ${chain}`, layout.chain, (brush) =>
    paintChain(brush, chain, chainLabel),
  );
  if (chain < GLOW_FROM) return [['chain', badge]];
  const glow = pictures.place(`glow ${chain}`, layout.wasteCard(0), (brush, height) =>
    paintGlow(brush, height, chain),
  );
  return [
    ['chain', badge],
    ['glow', glow],
  ];
}

export const placeCountOn = (pictures: Pictures, card: Box, count: number): Placed =>
  pictures.place(`count ${count}`, card, (brush, height) => paintCount(brush, height, count));

function placeCount(pictures: Pictures, stock: readonly Pose[]): Entry[] {
  const top = stock.at(-1);
  if (top?.side !== 'back' || top.isHidden) return [];
  return [['count', placeCountOn(pictures, top.box, stock.length)]];
}

/** From the back to the front. `boxOf` says where a card is seen just now, if it is. */
export function placeScene(
  pictures: Pictures,
  layout: Layout,
  scene: Scene,
  poses: readonly Pose[],
  boxOf: (pose: Pose) => Box | undefined,
): Map<string, Placed> {
  const tops = layout.columns.map((_, column) => layout.columnCard(column, 0));
  const slots = scene.hidesPiles ? [] : [...tops, layout.stockCard, layout.wasteCard(0)];
  const inPile = (name: Pose['pile']) => poses.filter(({ pile }) => pile === name);
  function placeCard(pose: Pose): Entry[] {
    const box = boxOf(pose);
    if (!box) return [];
    return [
      [pose.card, pictures.placeCard(pose, layout.style, box)],
      ...placeMark(pictures, pose, box),
    ];
  }
  return new Map([
    ...slots.map((box, index): Entry => [`slot ${index}`, pictures.place('slot', box, paintSlot)]),
    ...inPile('column').flatMap(placeCard),
    ...inPile('stock').flatMap(placeCard),
    ...placeCount(pictures, inPile('stock')),
    ...placeChain(pictures, layout, scene),
    ...inPile('waste').flatMap(placeCard),
  ]);
}
