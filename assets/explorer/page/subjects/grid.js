// A game on two piles. The zoom is the pixels on a side of a cell, and rests at powers of two.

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

/** @implements {Subject} */
export class Grid {
  piles = 2;
  axes = ["n₁", "n₂"];
  upward = false;
  unit = 1n;
  limit = BigInt(KEY.extent);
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
   * @param {boolean} hasContrast
   */
  constructor(moves, hasContrast) {
    this.hasContrast = hasContrast;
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
    return step === 1n ? "cells" : this.hasContrast ? "stretched greys" : "greys";
  }

  /**
   * @param {Lattice} lattice
   * @param {number} zoom
   * @returns {Query}
   */
  style({ step }, zoom) {
    if (step === 1n) return [["scale", Math.round(zoom)]];
    return this.hasContrast ? [] : [["no-contrast", ""]];
  }

  /** @returns {Query} */
  mark() {
    return [];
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
