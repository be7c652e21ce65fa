// The cells of one zoom level. They do not move with the camera, so tiles join and can be kept.

import { AXES, ONE, clamp } from "./camera.js";

/**
 * @import { Frame, Projection } from "./camera.js"
 * @import { Subject } from "./subject.js"
 */

/** Sides often lie halfway between two pixels, and must then all be rounded one way. */
const TIE = 1e-4;

export class Lattice {
  /**
   * @param {Subject} subject
   * @param {object} shape
   * @param {bigint} shape.step Pebbles from one cell to the next.
   * @param {bigint[]} shape.starts Those of cell 0.
   * @param {bigint} shape.lead How many half pebbles a cell begins before its own.
   * @param {number[]} shape.tile Cells on the sides of a tile.
   */
  constructor(subject, { step, starts, lead, tile }) {
    this.subject = subject;
    this.step = step;
    this.starts = starts;
    this.lead = lead;
    this.tile = tile.map(BigInt);
    this.counts = starts.map((start) => (subject.limit - start + step - 1n) / step);
  }

  /**
   * @param {number} axis
   * @param {bigint} index
   * @returns {bigint}
   */
  pebbles(axis, index) {
    return this.starts[axis] + index * this.step;
  }

  /**
   * The place where a cell begins.
   * @param {number} axis
   * @param {bigint} index
   * @returns {bigint}
   */
  edge(axis, index) {
    return ((2n * this.pebbles(axis, index) - this.lead) * ONE) / (2n * this.subject.unit);
  }

  /**
   * The cells that show in a frame.
   * @param {Projection} projection
   * @returns {Patch | null}
   */
  inView(projection) {
    const ends = AXES.map((axis) =>
      projection.range(axis).map((place, isEnd) => {
        const beyond = (place - this.edge(axis, 0n)) * this.subject.unit;
        const width = this.step * ONE;
        return clamp((beyond + (isEnd ? width - 1n : 0n)) / width, 0n, this.counts[axis]);
      }),
    );
    const patch = new Patch(this, ends);
    return patch.size.every((cells) => cells > 0) && this.subject.holds(patch) ? patch : null;
  }

  /**
   * For each axis, the indices of the tiles that show.
   * @param {Projection} projection
   * @returns {bigint[][][]}
   */
  #spans(projection) {
    return (this.inView(projection)?.indices ?? []).map(([first, end], axis) => {
      const side = this.tile[axis];
      const spans = [];
      for (let start = first - (first % side); start < end; start += side) {
        spans.push([start, clamp(start + side, 0n, this.counts[axis])]);
      }
      return spans;
    });
  }

  /**
   * The tiles that show as one patch, if there are any.
   * @param {Projection} projection
   * @returns {Patch[]}
   */
  whole(projection) {
    const ends = this.#spans(projection).map((spans) => [spans[0][0], spans[spans.length - 1][1]]);
    return ends.length > 0 ? [new Patch(this, ends)] : [];
  }

  /**
   * The tiles that show: whole ones from the middle outwards, and then ever more hidden ones.
   * @param {Projection} projection
   * @returns {Patch[]}
   */
  tiles(projection) {
    const [columns = [], rows = []] = this.#spans(projection);
    /** @type {(patch: Patch) => { patch: Patch, hidden: number, distance: number }} */
    const placed = (patch) => {
      const shown = [0, 0];
      const offsets = [0, 0];
      patch.frame(projection).forEach(([low, high], axis) => {
        const [first, last] = projection.frame[axis];
        shown[axis] = (Math.min(high, last) - Math.max(low, first)) / (high - low);
        offsets[axis] = (low + high) / 2 - projection.middle[axis];
      });
      return { patch, hidden: 1 - shown[0] * shown[1], distance: Math.hypot(...offsets) };
    };
    return rows
      .flatMap((row) => columns.map((column) => new Patch(this, [column, row])))
      .filter((patch) => this.subject.holds(patch))
      .map(placed)
      .sort((one, other) => one.hidden - other.hidden || one.distance - other.distance)
      .map(({ patch }) => patch);
  }
}

/** A rectangle of a lattice's cells. */
export class Patch {
  /**
   * @param {Lattice} lattice
   * @param {bigint[][]} indices For each axis, the first and the one after the last.
   */
  constructor(lattice, indices) {
    this.lattice = lattice;
    this.indices = indices;
    this.size = indices.map(([first, end]) => Number(end - first));
    this.id = `${lattice.subject.id} ${lattice.step} ${indices}`;
  }

  /**
   * The pebbles of its first and last cells.
   * @param {number} axis
   * @returns {bigint[]}
   */
  ends(axis) {
    const [first, end] = this.indices[axis];
    return [first, end - 1n].map((index) => this.lattice.pebbles(axis, index));
  }

  /**
   * Where it is drawn. Its sides lie between the screen's pixels, so that no seam shows.
   * @param {Projection} projection
   * @returns {Frame}
   */
  frame(projection) {
    return this.indices.map((ends, axis) =>
      ends
        .map((index) => projection.pixel(axis, this.lattice.edge(axis, index)))
        .map((pixel) => Math.round(pixel * devicePixelRatio + TIE) / devicePixelRatio)
        .sort((one, other) => one - other),
    );
  }

  /**
   * The pebbles of a cell, by its column and row from the top left.
   * @param {number[]} cell
   * @returns {bigint[]}
   */
  pebbles([column, row]) {
    const steps = [column, this.lattice.subject.upward ? this.size[1] - 1 - row : row];
    return AXES.map((axis) =>
      this.lattice.pebbles(axis, this.indices[axis][0] + BigInt(steps[axis])),
    );
  }

  /**
   * The columns and rows, from the top left, that it shares with an `other` of its lattice.
   * @param {Patch} other
   * @returns {number[][]}
   */
  within(other) {
    const [columns, rows] = other.indices.map((ends, axis) =>
      ends.map((index) => clamp(Number(index - this.indices[axis][0]), 0, this.size[axis])),
    );
    const fromTop = rows.map((row) => this.size[1] - row).reverse();
    return [columns, this.lattice.subject.upward ? fromTop : rows];
  }
}
