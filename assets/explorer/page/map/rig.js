// Moves the camera: it sets a goal at once, and glides there.

import { ONE, between, clamp } from "../subjects/camera.js";

/**
 * @import { Camera, Projection } from "../subjects/camera.js"
 * @import { Subject } from "../subjects/subject.js"
 */

/** The milliseconds in which a glide covers 63% of what is left. */
const GLIDE = 55;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * To as many digits as an address holds, so that it restores the very same cells.
 * @param {number} zoom
 * @returns {number}
 */
function rounded(zoom) {
  return Number(zoom.toPrecision(6));
}

export class Rig {
  /** @type {Subject[]} */
  subjects = [];
  /** @type {Camera} */
  goal = { center: [0n, 0n], zoom: 1 };
  shown = this.goal;
  /** The zoom whose cells are wanted. It is the goal's, but for during a pinch. */
  level = 1;
  #time = 0;

  /** @param {() => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
  }

  /**
   * The nearest zoom at which the camera can rest.
   * @param {number} zoom
   * @returns {number}
   */
  snapped(zoom) {
    const { notch } = this.subjects[0];
    return this.#allowed(notch ** Math.round(Math.log(zoom) / Math.log(notch)));
  }

  /**
   * @param {number} zoom
   * @returns {number}
   */
  #allowed(zoom) {
    const greatest = Math.max(...this.subjects.map(({ zooms }) => zooms[1]));
    return rounded(clamp(zoom, this.subjects[0].zooms[0], greatest));
  }

  /**
   * @param {Camera} camera
   * @param {boolean} isAtOnce
   * @param {number} [level]
   */
  #set({ center, zoom }, isAtOnce, level) {
    const { limit, unit } = this.subjects[0];
    center = center.map((place) => clamp(place, 0n, (limit * ONE) / unit));
    if (this.shown === this.goal) this.#time = performance.now();
    this.goal = { center, zoom: this.#allowed(zoom) };
    this.level = level ?? this.goal.zoom;
    if (isAtOnce || STILL.matches) this.shown = this.goal;
    this.onMove();
  }

  /** @param {Camera} camera */
  jump(camera) {
    this.#set(camera, true);
  }

  /**
   * @param {Projection} shown
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} factor
   */
  drag(shown, from, to, factor) {
    const zoom = this.#allowed(shown.camera.zoom * factor);
    const level = zoom === this.level ? zoom : this.snapped(zoom);
    this.#set(shown.moved(zoom, from, to), true, level);
  }

  /**
   * @param {Projection} goal
   * @param {number} zoom
   * @param {number[]} from
   * @param {number[]} to
   */
  glide(goal, zoom, from, to) {
    this.#set(goal.moved(zoom, from, to), false);
  }

  /**
   * Takes the shown camera on to the present.
   * @param {Projection} goal
   * @returns {boolean} Whether it is still on its way.
   */
  advance(goal) {
    if (this.shown === this.goal) return false;
    const now = performance.now();
    this.shown = between(this.shown, this.goal, 1 - Math.exp((this.#time - now) / GLIDE));
    this.#time = now;
    const off = this.shown.center.map((place, axis) => goal.pixel(axis, place) - goal.middle[axis]);
    const isThere =
      Math.hypot(...off) < 0.5 && Math.abs(this.shown.zoom / this.goal.zoom - 1) < 0.002;
    if (isThere) this.shown = this.goal;
    return !isThere;
  }
}
