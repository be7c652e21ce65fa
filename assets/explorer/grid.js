// A game on two piles. The zoom is the pixels on a side of a cell, and rests at powers of two.

import { KEY } from "./key.js";
import { Lattice } from "./lattice.js";

/**
 * @import { Query } from "./api.js"
 * @import { Projection } from "./camera.js"
 * @import { Patch } from "./lattice.js"
 * @import { Subject } from "./subject.js"
 */

/** A tile needs all cells to its left as well, so wide ones waste least. */
const TILE = [1024, 64];
const TITLE_MOVES = 6;

/** @implements {Subject} */
export class Grid {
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

  /** @param {bigint[][]} moves */
  constructor(moves) {
    this.id = moves.join(";");
    /** @type {Query} */
    this.query = [["moves", this.id]];
    const listed = moves.slice(0, TITLE_MOVES).map((move) => `(${move})`);
    this.title = `A = {${listed.join(", ")}${moves.length > TITLE_MOVES ? ", …" : ""}}`;
  }

  /**
   * @param {number} zoom
   * @returns {number}
   */
  scale(zoom) {
    return zoom;
  }

  /**
   * Greys cost as much as the cells in them, so no lattice is quicker than the sharp one.
   * @param {Projection} projection
   * @returns {Lattice[]}
   */
  lattices({ scale }) {
    const step = BigInt(Math.ceil(1 / scale));
    return [new Lattice(this, { step, starts: [0n, 0n], lead: 1n, tile: TILE })];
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
    return step > 1n ? [...query, ["shrink", step]] : query;
  }

  holds() {
    return true;
  }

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
