// What is drawn over the cells: outlines of zones, the chosen cell, and its moves.

import { AXES, ONE } from "../subjects/camera.js";

/**
 * @import { Zone } from "../shared/api.js"
 * @import { Projection } from "../subjects/camera.js"
 * @import { Lattice } from "../subjects/lattice.js"
 */

/**
 * The places of a zone's corners, for each of its polygons.
 * @param {Zone} zone
 * @returns {bigint[][][]}
 */
export function cornersOf(zone) {
  return zone.polygons.map((corners) =>
    corners.map(([p, q, r]) => [p, q].map((over) => (BigInt(over) * ONE) / BigInt(r))),
  );
}

/**
 * The part of a segment within the `ranges`. Its ends may be 10²⁰ pixels away, so it is cut before
 * anything is rounded.
 * @param {bigint[][]} segment
 * @param {bigint[][]} ranges
 * @returns {bigint[][] | null}
 */
function cut([from, to], ranges) {
  for (const axis of AXES) {
    if (from[axis] > to[axis]) [from, to] = [to, from];
    const [low, high] = ranges[axis];
    if (to[axis] < low || from[axis] > high) return null;
    const [start, run] = [from, AXES.map((each) => to[each] - from[each])];
    /** @type {(place: bigint) => bigint[]} */
    const at = (place) =>
      AXES.map((each) => start[each] + (run[each] * (place - start[axis])) / run[axis]);
    [from, to] = [from[axis] < low ? at(low) : from, to[axis] > high ? at(high) : to];
  }
  return [from, to];
}

/**
 * @param {Projection} projection
 * @param {bigint[][][]} polygons
 * @returns {Path2D}
 */
export function outline(projection, polygons) {
  const [path, ranges] = [new Path2D(), AXES.map((axis) => projection.range(axis))];
  for (const corners of polygons) {
    corners.forEach((corner, index) => {
      cut([corner, corners[(index + 1) % corners.length]], ranges)?.forEach(([x, y], isEnd) => {
        path[isEnd ? "lineTo" : "moveTo"](projection.pixel(0, x), projection.pixel(1, y));
      });
    });
  }
  return path;
}

/**
 * Lines between the cells in view, each on one of the screen's own pixels.
 * @param {Projection} projection
 * @param {Lattice} lattice
 * @returns {Path2D}
 */
export function borders(projection, lattice) {
  const [path, patch, dot] = [new Path2D(), lattice.inView(projection), 1 / devicePixelRatio];
  if (!patch) return path;
  const [[left, right], [top, bottom]] = patch.frame(projection);
  patch.indices.forEach(([first, end], axis) => {
    for (let index = first + 1n; index < end; index++) {
      const at = Math.round(projection.pixel(axis, lattice.edge(axis, index)) / dot) * dot;
      if (axis === 0) path.rect(at, top, dot, bottom - top);
      else path.rect(left, at, right - left, dot);
    }
  });
  return path;
}

/**
 * A box round a cell of this `side`, or a ring if that is small.
 * @param {number[]} middle
 * @param {number} side
 * @returns {Path2D}
 */
export function ring([x, y], side) {
  const path = new Path2D();
  if (side >= 8) path.rect(x - side / 2, y - side / 2, side, side);
  else path.arc(x, y, 6, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @returns {Path2D}
 */
export function arrow([x0, y0], [x, y]) {
  const [path, back] = [new Path2D(), Math.atan2(y0 - y, x0 - x)];
  path.moveTo(x0, y0);
  path.lineTo(x, y);
  for (const barb of [back - 0.5, back + 0.5]) {
    path.moveTo(x, y);
    path.lineTo(x + 8 * Math.cos(barb), y + 8 * Math.sin(barb));
  }
  return path;
}

/**
 * With an edging, so that it shows on any colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} path
 * @param {string} color
 */
export function strokeBold(pen, path, color) {
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 4;
  pen.strokeStyle = "#ffffff";
  pen.stroke(path);
  pen.lineWidth = 2;
  pen.strokeStyle = color;
  pen.stroke(path);
}
