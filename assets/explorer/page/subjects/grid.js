// A game on two piles. The zoom is the pixels on a side of a cell, and rests at powers of two.

import { AXES, clamp } from "./camera.js";
import { KEY } from "../shared/key.js";
import { Lattice } from "./lattice.js";

/**
 * @import { Query } from "../shared/api.js"
 * @import { Projection } from "./camera.js"
 * @import { Patch } from "./lattice.js"
 * @import { Subject } from "./subject.js"
 */

/** A tile needs all cells to its left as well, so wide ones waste least. */
const TILE = [1024, 64];
const TITLE_MOVES = 6;
/** From so many cells on a side of a pixel, it is coloured by its sector. */
const AFAR = 4n;
/** The most pebbles that a figure of sectors is drawn up to. */
const LARGEST_FIGURE = 20_000n;

/** @implements {Subject} */
export class Grid {
  piles = 2;
  axes = ["n₁", "n₂"];
  upward = false;
  unit = 1n;
  limit = BigInt(KEY.largestPile) + 1n;
  zooms = [1 / 256, 32];
  notch = 2;
  /** @type {number[]} */
  efforts = [];
  /** @type {Query} */
  coloring = [];
  /** @type {Query} */
  tileKeys = [];
  hasDifferences = false;

  /**
   * @param {bigint[][]} moves
   * @param {boolean} hasContrast Whether it shows stretched greys from afar.
   * @param {boolean} isSearchable If it is not, it has no sectors to show.
   */
  constructor(moves, hasContrast, isSearchable) {
    this.hasContrast = hasContrast;
    this.isSearchable = isSearchable;
    this.id = `${moves.join(";")} ${hasContrast}`;
    /** @type {Query} */
    this.query = [["moves", moves.join(";")]];
    const listed = moves.slice(0, TITLE_MOVES).map((move) => `(${move})`);
    this.title = `A = {${listed.join(", ")}${moves.length > TITLE_MOVES ? ", …" : ""}}`;
  }

  /**
   * A cell takes a whole number of the screen's own pixels. Uneven cells would show false patterns.
   * @param {number} zoom
   * @returns {number}
   */
  scale(zoom) {
    return (zoom * Math.max(1, Math.round(devicePixelRatio))) / devicePixelRatio;
  }

  /**
   * Greys cost as much as the cells in them, so no lattice is quicker than the sharp one.
   * @param {Projection} projection
   * @returns {Lattice[]}
   */
  lattices({ camera }) {
    const step = BigInt(Math.ceil(1 / camera.zoom));
    return [new Lattice(this, { step, starts: [0n, 0n], lead: 1n, tile: TILE })];
  }

  /**
   * @param {Projection} projection
   * @returns {Lattice}
   */
  figureLattice(projection) {
    return this.lattices(projection)[0];
  }

  /**
   * @param {Patch} patch
   * @returns {Query}
   */
  window(patch) {
    const { step } = patch.lattice;
    if (this.shows(patch.lattice) === "sector") {
      const [right, bottom] = AXES.map((axis) => patch.ends(axis)[1] + step);
      return [
        ["color-by", "sector"],
        ["size", clamp(right > bottom ? right : bottom, 1n, LARGEST_FIGURE)],
      ];
    }
    /** @type {Query} */
    const query = [
      ["origin", `${patch.ends(0)[0]},${patch.ends(1)[0]}`],
      ["size", patch.size.map((blocks) => BigInt(blocks) * step).join("x")],
    ];
    if (step > 1n) query.push(["smooth", step]);
    if (step > 1n && this.hasContrast) query.push(["contrast", ""]);
    return query;
  }

  /**
   * @param {Lattice} lattice
   * @returns {string}
   */
  shows({ step }) {
    if (step === 1n) return "cells";
    if (this.hasContrast) return "stretched greys";
    return step >= AFAR && this.isSearchable ? "sector" : "greys";
  }

  /**
   * @param {Lattice} lattice
   * @param {number} zoom
   * @returns {Query}
   */
  style(lattice, zoom) {
    if (lattice.step === 1n) return [["scale", Math.round(zoom)]];
    return this.shows(lattice) === "greys" ? [["no-contrast", ""]] : [];
  }

  /**
   * @param {bigint[]} at
   * @returns {Query}
   */
  mark(at) {
    return [["mark", at.join()]];
  }

  /** @returns {boolean} */
  holds() {
    return true;
  }

  /** @returns {boolean} */
  isInShares() {
    return false;
  }

  /**
   * @param {bigint[]} at
   * @returns {string}
   */
  name([n1, n2]) {
    return `(${n1}, ${n2})`;
  }
}
