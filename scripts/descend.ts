interface Range {
  readonly step: number;
  readonly least: number;
  readonly most: number;
}

/** Steps one value at a time for as long as that lowers `costOf`, and returns where it stops. */
export function descend(
  start: number[],
  ranges: readonly Range[],
  costOf: (values: number[]) => number,
): number[] {
  const known = new Map<string, number>();
  const costAt = (values: number[]) =>
    known.get(values.join()) ?? known.set(values.join(), costOf(values)).get(values.join())!;
  let best = start;
  for (let before; before !== best;) {
    before = best;
    for (const [index, { step, least, most }] of ranges.entries()) {
      for (const change of [step, -step]) {
        const value = Number((best[index]! + change).toPrecision(6));
        const tried = best.with(index, value);
        if (value >= least && value <= most && costAt(tried) < costAt(best)) best = tried;
      }
    }
    console.log(best.join(' '), costAt(best));
  }
  return best;
}
