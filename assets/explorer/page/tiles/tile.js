// What is proved of one patch so far.

import { penOf } from "../shared/dom.js";
import { Palette } from "./palette.js";
import { LEVELS } from "./scales.js";

/**
 * @import { TileData } from "../shared/api.js"
 * @import { Patch } from "../subjects/lattice.js"
 *
 * @typedef {object} Census Of the cells that a tile has in view.
 * @property {number} decided
 * @property {number} undecided
 * @property {number} longest
 * @property {Uint32Array} counts For each value.
 * @property {number[]} named The values that have no level, and enough cells to matter in a legend.
 */

/** Cells times effort in one try, so that a try at hard pairs soon shows, and is cheap to drop. */
const STEPS_PER_TRY = 2 ** 23;
/** Where a tile has more values than the first, those with fewer cells than the second are not named. */
const [MANY_VALUES, FEW_CELLS] = [256, 16];

export class Tile {
  /** Its values in one text, and where each begins. A million strings would stall the collector. */
  #text = "";
  #starts = new Uint32Array(1);
  /** For each value, as `Palette.code` gives it. */
  codes = new Uint32Array();
  /** The index of the effort that the `untried` cells get next. */
  round = 0;
  /** @type {number[]} */
  #untried = [];
  #canvas;
  /** @type {Palette | null} */
  #paintedWith = null;
  /** @type {{ part: string, census: Census } | null} Most tiles stay wholly in view while it moves. */
  #counted = null;
  /** The indices of "undecided", "outside" and "unlabelled" among the values, or -1. */
  #open;
  #outside;
  #unlabelled;
  #coder;

  /**
   * @param {Patch} patch
   * @param {TileData} data
   */
  constructor(patch, data) {
    this.patch = patch;
    this.sectors = data.sectors;
    /** Indices of values, row by row from the top left. */
    this.cells = Uint16Array.from(data.cells);
    this.#coder = new Palette(patch.lattice.subject.shows(patch.lattice));
    this.#open = data.values.indexOf("undecided");
    this.#outside = data.values.indexOf("outside");
    this.#unlabelled = data.values.indexOf("unlabelled");
    this.#add(data);
    this.#canvas = new OffscreenCanvas(patch.size[0], patch.size[1]);
    this.#nextRound();
  }

  /** @param {TileData} data Its values come after those before, even if some are there already. */
  #add({ values, colors }) {
    const [before, codes] = [this.codes.length, new Uint32Array(this.codes.length + values.length)];
    codes.set(this.codes);
    values.forEach((value, index) => (codes[before + index] = this.#coder.code(value, colors)));
    const starts = new Uint32Array(codes.length + 1);
    starts.set(this.#starts);
    values.forEach(({ length }, at) => (starts[before + at + 1] = starts[before + at] + length));
    [this.#text, this.#starts, this.codes] = [this.#text + values.join(""), starts, codes];
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  value(index) {
    return this.#text.slice(this.#starts[index], this.#starts[index + 1]);
  }

  /** @returns {boolean} Whether some cells may be undecided. */
  get hasGaps() {
    return this.#open >= 0;
  }

  #nextRound() {
    this.round += 1;
    if (this.round >= this.patch.lattice.subject.efforts.length) return;
    this.cells.forEach((value, cell) => value === this.#open && this.#untried.push(cell));
  }

  /** @returns {number} About the bytes that it holds. */
  get bytes() {
    return (
      2000 +
      6 * this.cells.length +
      8 * this.#untried.length +
      12 * this.codes.length +
      this.#text.length
    );
  }

  /** @returns {{ effort: number, cells: number[] } | null} */
  nextTry() {
    if (this.#untried.length === 0) return null;
    const effort = this.patch.lattice.subject.efforts[this.round];
    return { effort, cells: this.#untried.slice(0, Math.max(1, STEPS_PER_TRY / effort)) };
  }

  /** @param {TileData} data The answer to `nextTry`. */
  learn(data) {
    const decided = data.values.filter((value) => value !== "undecided");
    const places = new Map(decided.map((value, index) => [value, this.codes.length + index]));
    this.#add({ ...data, values: decided });
    this.#untried.splice(0, data.cells.length).forEach((cell, index) => {
      this.cells[cell] = places.get(data.values[data.cells[index]]) ?? this.#open;
    });
    this.#counted = null;
    this.#paintedWith = null;
    if (this.#untried.length === 0) this.#nextRound();
  }

  /**
   * @param {Patch} view
   * @returns {Census}
   */
  census(view) {
    const part = this.patch.within(view);
    if (this.#counted?.part === String(part)) return this.#counted.census;
    const counts = this.#counts(part);
    /** @type {Census} */
    const census = {
      decided: 0,
      undecided: counts[this.#open] ?? 0,
      longest: 0,
      counts,
      named: [],
    };
    const least = this.#coder.shows === "zone" && counts.length > MANY_VALUES ? FEW_CELLS : 1;
    let top = 0;
    for (let index = 0; index < counts.length; index++) {
      if (counts[index] === 0 || index === this.#open || index === this.#outside) continue;
      census.decided += counts[index];
      if (this.codes[index] >= LEVELS) {
        if (counts[index] >= least || index === this.#unlabelled) census.named.push(index);
      } else if (this.codes[index] >= top) {
        top = this.codes[index];
        census.longest = Math.max(census.longest, Number(this.value(index)));
      }
    }
    this.#counted = { part: String(part), census };
    return census;
  }

  /**
   * How many cells in these columns and rows have each value.
   * @param {number[][]} part
   * @returns {Uint32Array}
   */
  #counts([[left, right], [top, bottom]]) {
    const [counts, width] = [new Uint32Array(this.codes.length), this.patch.size[0]];
    for (let row = top; row < bottom; row++) {
      for (let cell = row * width + left; cell < row * width + right; cell++) {
        counts[this.cells[cell]]++;
      }
    }
    return counts;
  }

  /**
   * A pixel for each cell. Undecided ones are clear.
   * @param {Palette} palette
   * @returns {OffscreenCanvas}
   */
  picture(palette) {
    if (this.#paintedWith !== palette) {
      const colors = new Uint32Array(this.codes.length);
      for (let at = 0; at < colors.length; at++) colors[at] = palette.pixel(this.codes[at]);
      const image = new ImageData(this.patch.size[0], this.patch.size[1]);
      const pixels = new Uint32Array(image.data.buffer);
      for (let cell = 0; cell < pixels.length; cell++) pixels[cell] = colors[this.cells[cell]];
      penOf(this.#canvas).putImageData(image, 0, 0);
      this.#paintedWith = palette;
    }
    return this.#canvas;
  }

  /** A canvas's memory would wait for the collector, which does not see its size. */
  discard() {
    this.#canvas.width = 0;
  }
}
