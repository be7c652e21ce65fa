// What is proved of one patch so far.

import { penOf } from "../shared/dom.js";

/**
 * @import { TileData } from "../shared/api.js"
 * @import { Patch } from "../subjects/lattice.js"
 * @import { Palette } from "./palette.js"
 */

/** Cells times effort in one try, so that a try at hard pairs soon shows, and is cheap to drop. */
const STEPS_PER_TRY = 2 ** 23;

export class Tile {
  /** @type {string[]} */
  values = [];
  /** @type {Record<string, string>} */
  colors = {};
  /** The index of the effort that the `untried` cells get next. */
  round = 0;
  /** @type {number[]} */
  #untried = [];
  #canvas;
  /** @type {Palette | null} */
  #paintedWith = null;

  /**
   * @param {Patch} patch
   * @param {TileData} data
   */
  constructor(patch, data) {
    this.patch = patch;
    /** Indices into `values`, row by row from the top left. */
    this.cells = Uint16Array.from(data.cells);
    this.values = data.values;
    this.colors = data.colors;
    this.#canvas = new OffscreenCanvas(patch.size[0], patch.size[1]);
    this.#nextRound();
  }

  #nextRound() {
    this.round += 1;
    if (this.round >= this.patch.lattice.subject.efforts.length) return;
    const open = this.values.indexOf("undecided");
    this.cells.forEach((value, cell) => value === open && this.#untried.push(cell));
  }

  /** @returns {number} About the bytes that it holds. */
  get bytes() {
    return 2000 + 6 * this.cells.length + 8 * this.#untried.length + 150 * this.values.length;
  }

  /** @returns {{ effort: number, cells: number[] } | null} */
  nextTry() {
    if (this.#untried.length === 0) return null;
    const effort = this.patch.lattice.subject.efforts[this.round];
    return { effort, cells: this.#untried.slice(0, Math.max(1, STEPS_PER_TRY / effort)) };
  }

  /** @param {TileData} data The answer to `nextTry`. */
  learn(data) {
    const indices = data.values.map((value) => {
      const index = this.values.indexOf(value);
      return index < 0 ? this.values.push(value) - 1 : index;
    });
    this.#untried.splice(0, data.cells.length).forEach((cell, index) => {
      this.cells[cell] = indices[data.cells[index]];
    });
    Object.assign(this.colors, data.colors);
    this.#paintedWith = null;
    if (this.#untried.length === 0) this.#nextRound();
  }

  /**
   * How many cells of a `view` have each value.
   * @param {Patch} view
   * @returns {Uint32Array}
   */
  counts(view) {
    const [[left, right], [top, bottom]] = this.patch.within(view);
    const [counts, width] = [new Uint32Array(this.values.length), this.patch.size[0]];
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
      const colors = Uint32Array.from(this.values, (value) => palette.pixel(value, this.colors));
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
