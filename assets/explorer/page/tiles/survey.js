// Counts what a pane has in view, for the legend and the status line.

import { LEVELS } from "./scales.js";

/**
 * @import { Pane } from "../map/pane.js"
 * @import { SectorReport } from "../shared/api.js"
 * @import { Tiles } from "./tiles.js"
 */

export class Survey {
  /**
   * The decided cells by value, but for those that have a level, and for specks of zones.
   * @type {Map<string, { cells: number, pixel: number }>}
   */
  named = new Map();
  /** The cells at each level of a scale. */
  levels = new Uint32Array(LEVELS);
  /** @type {SectorReport | undefined} If the cells are coloured by them. */
  sectors;
  longest = 0;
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
    const patches = pane.demand[level];
    const view = patches[0]?.lattice.inView(pane.goal);
    if (!view) return;
    for (const patch of patches) {
      const tile = tiles.get(patch);
      if (!tile) {
        this.missing += patch.within(view).reduce((area, [low, high]) => area * (high - low), 1);
        continue;
      }
      const { decided, undecided, longest, counts, named } = tile.census(view);
      this.sectors = tile.sectors;
      this.decided += decided;
      this.undecided += undecided;
      this.longest = Math.max(this.longest, longest);
      for (const index of named) {
        const value = tile.value(index);
        const entry = this.named.get(value);
        if (entry) entry.cells += counts[index];
        else this.named.set(value, { cells: counts[index], pixel: tile.codes[index] });
      }
      if (pane.palette.isFitted) this.#addLevels(tile.codes, counts);
    }
  }

  /**
   * @param {Uint32Array} codes
   * @param {Uint32Array} counts
   */
  #addLevels(codes, counts) {
    for (let index = 0; index < codes.length; index++) {
      if (codes[index] < LEVELS) this.levels[codes[index]] += counts[index];
    }
  }

  /**
   * @param {string} value
   * @returns {number}
   */
  cells(value) {
    return value === "undecided" ? this.undecided : (this.named.get(value)?.cells ?? 0);
  }

  /**
   * @param {number} cells
   * @returns {number}
   */
  share(cells) {
    return cells / Math.max(1, this.decided + this.undecided + this.missing);
  }
}
