// What part of the plane is in view.
//
// A place on an axis is a share of a₃, or a number of pebbles, in units of 10⁻²⁴. Doubles would give
// out at a zoom of 10¹³, so places are whole numbers, and only distances on the screen are not.

/**
 * @typedef {{ center: bigint[], zoom: number }} Camera
 * @typedef {number[][]} Frame The least and the greatest pixel, across and then down.
 */

export const DIGITS = 24;
export const ONE = 10n ** BigInt(DIGITS);
export const AXES = [0, 1];

/**
 * @template {number | bigint} T
 * @param {T} value
 * @param {T} low
 * @param {T} high
 * @returns {T}
 */
export function clamp(value, low, high) {
  return value < low ? low : value > high ? high : value;
}

/**
 * A `share` of the way. A point that is at one pixel in both cameras stays there.
 * @param {Camera} from
 * @param {Camera} to
 * @param {number} share
 * @returns {Camera}
 */
export function between(from, to, share) {
  const part = BigInt(Math.round(share * 2 ** 40));
  return {
    center: from.center.map((place, axis) => place + (((to.center[axis] - place) * part) >> 40n)),
    zoom: from.zoom === to.zoom ? to.zoom : 1 / ((1 - share) / from.zoom + share / to.zoom),
  };
}

/** Between places and the pixels of a frame. */
export class Projection {
  /**
   * @param {Camera} camera
   * @param {Frame} frame
   * @param {import("./subject.js").Subject} subject
   */
  constructor(camera, frame, subject) {
    this.camera = camera;
    this.frame = frame;
    this.sides = frame.map(([low, high]) => high - low);
    /** Pixels for each ONE. */
    this.scale = subject.scale(camera.zoom, Math.min(...this.sides));
    this.middle = frame.map(([low, high]) => Math.floor((low + high) / 2));
    this.signs = [1, subject.upward ? -1 : 1];
  }

  /**
   * @param {number} axis
   * @param {bigint} place
   * @returns {number}
   */
  pixel(axis, place) {
    const distance = Number(place - this.camera.center[axis]) / Number(ONE);
    return this.middle[axis] + this.signs[axis] * distance * this.scale;
  }

  /**
   * @param {number} axis
   * @param {number} pixel
   * @returns {bigint}
   */
  place(axis, pixel) {
    const distance = (this.signs[axis] * (pixel - this.middle[axis])) / this.scale;
    return this.camera.center[axis] + BigInt(Math.round(distance * Number(ONE)));
  }

  /**
   * The least and the greatest place in the frame.
   * @param {number} axis
   * @param {number} margin Pixels around it that count too.
   * @returns {bigint[]}
   */
  range(axis, margin = 0) {
    const [low, high] = this.frame[axis];
    const ends = [low - margin, high + margin].map((pixel) => this.place(axis, pixel));
    return this.signs[axis] > 0 ? ends : ends.reverse();
  }

  /**
   * The camera with this `zoom` that shows at the pixel `to` what is now at `from`.
   * @param {number} zoom
   * @param {number[]} from
   * @param {number[]} to
   * @returns {Camera}
   */
  moved(zoom, from, to) {
    const center = AXES.map((axis) => {
      const offset = ((to[axis] - this.middle[axis]) * this.camera.zoom) / zoom;
      return this.place(axis, from[axis] - offset);
    });
    return { center, zoom };
  }
}
