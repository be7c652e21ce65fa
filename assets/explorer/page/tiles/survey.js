// Counts what a pane has in view, for the legend and the status line.

/**
 * @import { Pane } from "../map/pane.js"
 * @import { Tiles } from "./tiles.js"
 */

/** The cells of a length are counted in so many bins for each power of ten. */
const BINS_PER_DECADE = 200;

export class Survey {
  /**
   * The decided cells, by value. Long lengths are rounded, as there may be a million of them.
   * @type {Map<string, number>}
   */
  counts = new Map();
  /** @type {Map<string, string>} */
  colors = new Map();
  decided = 0;
  undecided = 0;
  /** Those whose tile has not come. Some of them may turn out to be outside the triangle. */
  missing = 0;

  /**
   * @param {Pane} pane
   * @param {Tiles} tiles
   * @param {"sharp" | "coarse"} level
   */
  constructor(pane, tiles, level) {
    const bins = new Uint32Array(40 * BINS_PER_DECADE);
    const patches = pane.demand[level];
    const view = patches[0]?.lattice.inView(pane.goal);
    if (!view) return;
    for (const patch of patches) {
      const tile = tiles.get(patch);
      if (!tile) {
        this.missing += patch.within(view).reduce((area, [low, high]) => area * (high - low), 1);
        continue;
      }
      tile.counts(view).forEach((count, index) => {
        const value = tile.values[index];
        if (count === 0 || value === "outside") return;
        if (value === "undecided") return void (this.undecided += count);
        this.decided += count;
        if (pane.palette.hasLengths && value !== "0") {
          bins[Math.round(Math.log10(Number(value)) * BINS_PER_DECADE)] += count;
        } else {
          this.counts.set(value, (this.counts.get(value) ?? 0) + count);
          if (tile.colors[value]) this.colors.set(value, tile.colors[value]);
        }
      });
    }
    bins.forEach(
      (count, bin) => count && this.counts.set(`${10 ** (bin / BINS_PER_DECADE)}`, count),
    );
  }

  /**
   * @param {number} cells
   * @returns {number}
   */
  share(cells) {
    return cells / Math.max(1, this.decided + this.undecided + this.missing);
  }

  /**
   * The least and the greatest number in view, once a share of `outliers` is left out at each end.
   * @param {number} least Smaller numbers do not count.
   * @param {number} outliers
   * @returns {number[] | null}
   */
  spread(least, outliers) {
    const numbers = [...this.counts]
      .map(([value, count]) => ({ number: Number(value), count }))
      .filter(({ number }) => number >= least)
      .sort((one, other) => one.number - other.number);
    const total = numbers.reduce((sum, { count }) => sum + count, 0);
    if (total === 0) return null;
    return [numbers, [...numbers].reverse()].map((fromEnd) => {
      let passed = 0;
      return fromEnd.find(({ count }) => (passed += count) > outliers * total)?.number ?? least;
    });
  }
}
