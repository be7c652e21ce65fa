// The fractal for one a₃. A zoom of Z shows 1/Z of a₃ on the shorter side, as `--zoom` does.

import { clamp } from "./camera.js";
import { KEY } from "../shared/key.js";
import { Lattice } from "./lattice.js";
import { printed } from "../shared/numerals.js";

/**
 * @import { Query } from "../shared/api.js"
 * @import { Projection } from "./camera.js"
 * @import { Patch } from "./lattice.js"
 * @import { Subject } from "./subject.js"
 */

/** Round starts would put the samples on the lines where multiples of the moves coincide. */
const OFFSETS = [Math.SQRT2 - 1, (Math.sqrt(5) - 1) / 2];
/** The cells on a side of a sharp tile. */
const TILE = 128;
/** Each cell may bring a zone with a colour of its own, and a full tile of them is slow to read. */
const ZONE_TILE = 88;
/** The coarse cells on the longer side of a frame. Even during a pinch, they fit one request. */
const COARSE = 80;
/** The pairs on the shorter side at the deepest zoom. */
const FEWEST = 12;
/** They reach the default of `fractal`. Where that is unlimited, they go on as far as a tile may. */
const EFFORTS = [4000, 32_000, KEY.limitedEffort];
const MORE_EFFORTS = [4_000_000, 60_000_000];
/** Above this a₃, the axes of a sample are in shares. */
const SHORT = 100_000n;
const OUTLINES = 60;
/** A figure has the games that a frame with this shorter side would show. */
const FIGURE_SIDE = 900;

/** @implements {Subject} */
export class Fractal {
  piles = 1;
  axes = ["a₁", "a₂"];
  upward = true;
  notch = Math.SQRT2;

  /**
   * @param {bigint} a3
   * @param {string} colorBy
   * @param {boolean} hasOutlines
   * @param {bigint | null} against The a₃ of a map whose classes are left out where they are the same.
   */
  constructor(a3, colorBy, hasOutlines, against) {
    this.colorBy = colorBy;
    this.hasOutlines = hasOutlines;
    this.unit = a3;
    this.limit = a3;
    /** @type {Query} */
    this.query = [["a3", a3]];
    /** @type {Query} */
    this.coloring = [["color-by", colorBy]];
    /** @type {Query} */
    this.tileKeys =
      against && colorBy === "class"
        ? [
            ["against", against],
            ["unmatched", ""],
          ]
        : [];
    this.hasDifferences = this.tileKeys.length > 0;
    this.id = `${a3} ${colorBy} ${this.tileKeys}`;
    this.title = `a₃ = ${printed(a3)}`;
    this.zooms = [0.5, Math.max(1, Number(a3) / FEWEST)];
    const efforts = a3 <= KEY.unlimitedUpTo ? [...EFFORTS, ...MORE_EFFORTS] : EFFORTS;
    // Classes and zones come from a formula, at the first try.
    this.efforts = colorBy.endsWith("period") ? efforts : [];
  }

  /**
   * @param {number} zoom
   * @param {number} side
   * @returns {number}
   */
  scale(zoom, side) {
    return zoom * side;
  }

  /**
   * @param {Projection} projection
   * @returns {Lattice[]}
   */
  lattices({ scale, sides }) {
    const pairs = Number(this.unit) / scale;
    // Where cells are large, most of a full tile would lie off the screen.
    const most = this.colorBy === "zone" ? ZONE_TILE : TILE;
    const side = clamp(2 ** Math.ceil(Math.log2(2 * TILE * pairs)), 4, most);
    // An even step would keep each move odd or even throughout, and with it some classes.
    const sharp = this.#lattice(BigInt(Math.floor(pairs)) | 1n, side, true);
    const step = BigInt(Math.ceil((pairs * Math.max(...sides)) / COARSE)) | 1n;
    return step > 4n * sharp.step ? [sharp, this.#lattice(step, 12, false)] : [sharp];
  }

  /**
   * @param {Projection} projection
   * @returns {Lattice}
   */
  figureLattice({ camera }) {
    const pairs = Number(this.unit) / (Math.max(1, camera.zoom) * FIGURE_SIDE);
    return this.#lattice(BigInt(Math.floor(pairs)) | 1n, TILE, true);
  }

  /**
   * @param {bigint} step
   * @param {number} side
   * @param {boolean} hasLine Whether it lies on the line a₁ + a₂ = a₃, whatever the step and a₃.
   * @returns {Lattice}
   */
  #lattice(step, side, hasLine) {
    const starts = OFFSETS.map((share) => 1n + BigInt(Math.floor(share * Number(step))));
    if (hasLine) starts[1] = 1n + ((this.unit + step - starts[0] - 1n) % step);
    return new Lattice(this, { step, starts, lead: step, tile: [side, side] });
  }

  /**
   * @param {Patch} patch
   * @returns {Query}
   */
  window(patch) {
    return [
      ["a1", patch.ends(0).join("..")],
      ["a2", patch.ends(1).join("..")],
      ["step", patch.lattice.step],
    ];
  }

  /** @returns {string} */
  shows() {
    return this.colorBy;
  }

  /** @returns {Query} */
  style() {
    return this.hasOutlines ? [["outlines", OUTLINES]] : [];
  }

  /**
   * @param {bigint[]} at
   * @returns {Query}
   */
  mark(at) {
    return this.name(at) ? [["mark", [...at, this.unit].join()]] : [];
  }

  /**
   * @param {Patch} patch
   * @returns {boolean}
   */
  holds(patch) {
    return patch.ends(0)[0] < patch.ends(1)[1];
  }

  /**
   * @param {Lattice} lattice
   * @returns {boolean}
   */
  isInShares(lattice) {
    return this.unit > SHORT && lattice.step > 1n;
  }

  /**
   * @param {bigint[]} at
   * @returns {string | null}
   */
  name([a1, a2]) {
    return 0n < a1 && a1 < a2 && a2 < this.unit ? `{${a1}, ${a2}, ${this.unit}}` : null;
  }
}
