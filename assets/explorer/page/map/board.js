// The panes, which share one camera and one store of tiles.

import { ONE } from "../subjects/camera.js";
import { listen } from "./gestures.js";
import { Pane } from "./pane.js";
import { Rig } from "./rig.js";
import { way } from "../shared/way.js";
import { Palette } from "../tiles/palette.js";
import { Survey } from "../tiles/survey.js";
import { Tiles } from "../tiles/tiles.js";

/**
 * @import { Camera } from "../subjects/camera.js"
 * @import { Subject } from "../subjects/subject.js"
 *
 * @typedef {object} Listener
 * @property {() => void} moved
 * @property {() => void} rescaled A scale of colours has been fitted anew.
 * @property {(surveys: Survey[]) => void} surveyed One for each pane.
 * @property {(pane: number, at: bigint[] | null) => void} chose
 * @property {(lines: string[]) => void} pointed
 */

/** Milliseconds for which an old picture stays rather than a blank one, so that a₃ steps smoothly. */
const HOLD = 250;
/** Milliseconds between two surveys, each of which draws the tiles that have come. */
const SURVEY = 100;
/** Milliseconds of work on one view. The periods of its hard pairs could take hours. */
const PATIENCE = 60_000;
/** An arrow key moves so many pixels, or one cell if that has at least the second number. */
const [KEY_PIXELS, KEY_CELL] = [96, 12];
/** Numbers up to this need little room beside an axis. */
const SHORT = 1000n;
/** The pixels across a sheet of paper. */
const PAPER = 750;

export class Board {
  /** @type {Pane[]} */
  panes = [];
  tiles = new Tiles(() => this.#tileCame());
  rig = new Rig(() => this.#moved());
  /** @type {{ pane: Pane | null, point: number[] } | null} With no pane, it is the keyboard's. */
  #pointer = null;
  /** Whether any scale of colours is fitted to this view, and not still to the one before. */
  hasOwnScale = false;
  #holdUntil = 0;
  #enlargement = 1;
  #timers = { frame: 0, survey: 0, patience: 0 };

  /**
   * @param {HTMLElement} element
   * @param {Listener} listener
   */
  constructor(element, listener) {
    this.element = element;
    this.listener = listener;
    new ResizeObserver(() => this.#resized()).observe(element);
    this.#watchPixelRatio();
    way.onLeg = () => this.#refresh();
    // A wide map shrinks on paper, where its labels would be too small to read.
    addEventListener("beforeprint", () => this.#enlarge(Math.round(this.#width / PAPER) || 1));
    addEventListener("afterprint", () => this.#enlarge(1));
  }

  /** @returns {number} Of its canvases on the screen, if they stood side by side. */
  get #width() {
    return this.panes.reduce((sum, { canvas }) => sum + canvas.width / devicePixelRatio, 0);
  }

  /** @param {number} times */
  #enlarge(times) {
    this.#enlargement = times;
    if (this.panes.length > 0) this.#draw();
  }

  /** It changes with the browser's zoom, or on another screen, and no element is resized by that. */
  #watchPixelRatio() {
    const onChange = () => {
      this.#watchPixelRatio();
      this.#resized();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  }

  #resized() {
    // On paper, the map is the one that was on the screen.
    if (this.panes.length === 0 || matchMedia("print").matches) return;
    this.#moved();
    this.#draw();
  }

  /**
   * @param {Subject[]} subjects
   * @param {(sides: number[]) => Camera} camera For a frame of this size.
   */
  show(subjects, camera) {
    this.panes.splice(subjects.length).forEach(({ element }) => element.remove());
    subjects.forEach((subject, index) => {
      const pane = (this.panes[index] ??= this.#newPane(subject));
      if (pane.subject.piles !== subject.piles) pane.outlines = [];
      pane.subject = subject;
      pane.canvas.ariaLabel = `${subject.title}. Arrows pan, plus and minus zoom, Enter explains.`;
    });
    this.rig.subjects = subjects;
    this.#holdUntil = performance.now() + HOLD;
    this.#measure();
    this.rig.jump(camera(this.panes[0].projection(this.rig.goal).sides));
  }

  /**
   * @param {Subject} subject
   * @returns {Pane}
   */
  #newPane(subject) {
    const [pane, rig] = [new Pane(subject, this.rig.goal), this.rig];
    this.element.append(pane.element);
    listen(pane.canvas, {
      drag: (from, to, factor) => rig.drag(pane.projection(rig.shown), from, to, factor),
      release: (point) => rig.glide(pane.goal, rig.level, point, point),
      slide: (by) => this.slide(by),
      turn: (notches, point) => this.zoom(pane.subject.notch ** notches, point),
      zoom: (factor, point) => this.zoom(factor, point),
      choose: (point) => this.#choose(pane, point),
      point: (point) => {
        const wasMarked = this.#pointer?.pane === null;
        this.#pointer = point && { pane, point };
        this.#namePointer();
        if (this.panes.length > 1 || wasMarked) this.redraw();
      },
    });
    return pane;
  }

  /** @param {number[]} by Pixels. */
  slide(by) {
    this.rig.glide(this.panes[0].goal, this.rig.level, [0, 0], by);
  }

  /**
   * For an arrow key. Among large cells, the middle goes to the next one, and is marked.
   * @param {number[]} direction
   */
  step(direction) {
    const [pane] = this.panes.toSorted((one, other) => one.cellSide() - other.cellSide());
    const side = pane.cellSide();
    if (side < KEY_CELL) return this.slide(direction.map((sign) => sign * KEY_PIXELS));
    const { unit, upward } = pane.subject;
    const signs = [-direction[0], upward ? direction[1] : -direction[1]];
    const center = this.rig.goal.center.map((place, axis) => {
      const pebbles = (place * unit + ONE / 2n) / ONE + BigInt(signs[axis]);
      return (pebbles * ONE) / unit;
    });
    this.#pointer = { pane: null, point: pane.goal.middle };
    this.rig.jump({ center, zoom: this.rig.goal.zoom });
  }

  /**
   * @param {number} factor
   * @param {number[]} point It stays where it is.
   */
  zoom(factor, point = this.panes[0].goal.middle) {
    this.rig.glide(this.panes[0].goal, this.rig.snapped(this.rig.goal.zoom * factor), point, point);
  }

  chooseMiddle() {
    const pane =
      this.panes.find(({ canvas }) => canvas === document.activeElement) ?? this.panes[0];
    this.#choose(pane, pane.goal.middle);
  }

  /**
   * @param {Pane} pane
   * @param {number[]} point
   */
  #choose(pane, point) {
    const cell = pane.cellAt(point, this.tiles);
    if (this.panes.includes(pane)) this.listener.chose(this.panes.indexOf(pane), cell?.at ?? null);
    if (!cell)
      this.listener.pointed([`No ${pane.subject.piles === 1 ? "game" : "position"} lies there.`]);
  }

  #measure() {
    const isShort = this.panes.every(({ subject }) => subject.limit <= SHORT);
    if (this.panes.filter((pane) => pane.measure(isShort)).length > 0) this.#holdUntil = 0;
  }

  #moved() {
    this.hasOwnScale = false;
    this.#measure();
    this.panes.forEach((pane) => pane.aim(this.rig.goal, this.rig.level));
    this.work();
    this.listener.moved();
  }

  /** Fetches what the view lacks, for as long as patience lasts. */
  work() {
    this.tiles.want(this.panes.map(({ demand }) => demand));
    clearTimeout(this.#timers.patience);
    this.#timers.patience = setTimeout(() => this.tiles.rest(), PATIENCE);
    this.redraw();
    this.#refresh();
  }

  /** A frame for each tile would take as long as the tiles do. */
  #tileCame() {
    if (this.#holdUntil && this.#isCovered) this.redraw();
    this.#refresh();
  }

  /** @returns {boolean} */
  get #isCovered() {
    return this.panes.every((pane) => pane.isCovered(this.tiles));
  }

  #refresh() {
    this.element.ariaBusy = "true";
    this.#timers.survey ||= setTimeout(() => this.#survey(), SURVEY);
  }

  redraw() {
    this.#timers.frame ||= requestAnimationFrame(() => {
      this.#timers.frame = 0;
      if (this.rig.advance(this.panes[0].goal)) this.redraw();
      this.#draw();
    });
  }

  #draw() {
    const isCovered = this.#isCovered;
    if (!isCovered && performance.now() < this.#holdUntil) return;
    this.#holdUntil = 0;
    if (this.panes.some(({ palette }) => palette.isFitted && !palette.scale)) this.#count();
    for (const pane of this.panes) {
      const pointer = this.#pointer?.pane === pane ? null : (this.#pointer?.point ?? null);
      pane.draw(this.rig.shown, this.tiles, pointer, this.#enlargement);
    }
    if (isCovered) this.element.dispatchEvent(new Event("covered"));
  }

  /** @returns {Survey[]} What each pane has in view. Any scale of colours is fitted to that. */
  #count() {
    const sharp = this.panes.map((pane) => new Survey(pane, this.tiles, "sharp"));
    const before = this.panes.map(({ palette }) => palette);
    if (!before[0].isFitted) return sharp;
    const surveys = this.panes.map((pane, index) => pane.fullest(sharp[index], this.tiles));
    const isWhole = surveys.every(({ missing }) => missing === 0);
    if (!isWhole && before.every(({ scale }) => scale)) return sharp;
    const fitted = Palette.fitted(before, surveys);
    this.panes.forEach((pane, index) => (pane.palette = fitted[index]));
    const isNew = !this.hasOwnScale || fitted.some((palette, index) => palette !== before[index]);
    this.hasOwnScale = isWhole;
    if (isNew && isWhole) this.listener.rescaled();
    return sharp;
  }

  #survey() {
    this.#timers.survey = 0;
    const surveys = this.#count();
    this.#draw();
    const isGliding = this.rig.shown !== this.rig.goal;
    if (isGliding || this.#holdUntil) this.#refresh();
    this.element.ariaBusy = String(this.tiles.isBusy || isGliding);
    this.#namePointer();
    this.listener.surveyed(surveys);
  }

  #namePointer() {
    const point = this.#pointer?.point;
    const lines = this.panes.flatMap((pane) => {
      const cell = point && pane.cellAt(point, this.tiles);
      if (!cell) return [];
      return cell.value ? `${cell.name}: ${pane.palette.words(cell.value)}` : cell.name;
    });
    this.listener.pointed(lines);
  }
}
