import { expect, test } from 'vitest';
import { fixture } from '../../tests/support/fixtures.ts';
import { readBoard } from '../game/board/parse.ts';
import { rankOf } from '../game/cards.ts';
import { advise, deal, play, solve, viewOf } from '../index.ts';
import {
  cardsFromBoard,
  cardsMissing,
  knowsOrder,
  noCards,
  playedSoFar,
  startOfCards,
} from './real-cards.ts';

const from = (name) => cardsFromBoard(readBoard(fixture(`boards/${name}`)), 'classic');
const ranks = ({ columns, waste, unseen }) =>
  [...columns, waste, unseen].map((pile) => pile.map(rankOf));

test.each([
  ['ranks-only.txt', true],
  ['stock-unknown.txt', false],
  ['stock-left-out.txt', false],
])('%s fills the grid with deal 2, and the order being known is %s', (name, isKnown) => {
  expect(ranks(viewOf(startOfCards(from(name))))).toEqual(ranks(viewOf(deal(2))));
  expect(knowsOrder(from(name))).toBe(isKnown);
});

test('a position partway through keeps its stock, until a correction changes what is left', () => {
  const cards = from('pysolfc-empty-columns.txt');
  expect([cardsMissing(cards), solve(startOfCards(cards)).bestScore]).toEqual([0, -5]);
  expect(knowsOrder({ ...cards, gone: cards.gone.slice(1) })).toBe(false);
  expect(cardsMissing(noCards('classic'))).toBe(35);
});

test('the advice follows the draws that the player reports', () => {
  const cards = { ...from('stock-unknown.txt'), steps: ['3', 2, '2', 9] };
  const real = viewOf(play(deal(2), '3d2d'));
  expect(advise(viewOf(playedSoFar(cards).position))).toEqual(advise(real));
});

test('steps that a correction makes illegal are set aside, and come back with it', () => {
  const cards = { ...from('stock-unknown.txt'), steps: ['3', 2] };
  expect(playedSoFar({ ...cards, places: cards.places.with(30, null) }).steps).toEqual([]);
  expect(playedSoFar(cards).steps).toEqual(['3', 2]);
});
