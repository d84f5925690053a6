export { expectimax, FIRST_OF_SIZE } from './expectimax';
export { ODDS } from './guide';
export { DRAWS_SHIFT, findReach } from './reach';
export { CARDS, COLUMN_BYTES, FITS, HEIGHTS, STRIDES } from './tableaux';
export {
  AFTER_RANK,
  atLeast,
  bestOf,
  EDGE_RANK_SHIFT,
  expectDraw,
  fill,
  useStock,
  WORTH_BYTES,
} from './worth';
