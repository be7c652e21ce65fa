// One subject on a canvas.

import { drawAxes } from "./axes.js";
import { AXES, ONE, Projection } from "../subjects/camera.js";
import { make, penOf } from "../shared/dom.js";
import { KEY } from "../shared/key.js";
import { arrow, borders, outline, ring, strokeBold } from "./marks.js";
import { Palette } from "../tiles/palette.js";
import { Survey } from "../tiles/survey.js";

/**
 * @import { Camera, Frame } from "../subjects/camera.js"
 * @import { Subject } from "../subjects/subject.js"
 * @import { Tile } from "../tiles/tile.js"
 * @import { Demand, Tiles } from "../tiles/tiles.js"
 *
 * @typedef {object} Choice A cell that was clicked, and what is known of it.
 * @property {bigint[]} at
 * @property {bigint[][][]} polygons Those of its zone.
 * @property {bigint[][]} moves Those that win.
 */

/** The pixels for the axes and the title: left and right, then above and below. */
const MARGINS = [
  [72, 10],
  [26, 42],
];
/** A pane that is narrower than the first has the second on its left, if its numbers are short. */
const [NARROW, SLIM_MARGIN] = [400, 50];
const LEAST_SIDE = 40;
/** While a tile is missing, others stand in for it if their steps are so many times its own. */
const STAND_INS = [1 / 8, 128];
/** From so many pixels on a side, cells have borders. */
const LARGE = 12;

/** Stripes for undecided cells. They do not zoom, so they cannot be taken for cells. */
const HATCH = new OffscreenCanvas(6, 6);
for (let pixel = 0; pixel < 36; pixel++) {
  const [x, y] = [pixel % 6, Math.floor(pixel / 6)];
  penOf(HATCH).fillStyle = (x + y) % 6 < 4 ? KEY.undecided : "#e6e6e6";
  penOf(HATCH).fillRect(x, y, 1, 1);
}

export class Pane {
  canvas = make("canvas", { tabIndex: 0, role: "application" });
  /** The room for the canvas, which takes a whole number of the screen's own pixels in it. */
  element = make("div", {}, this.canvas);
  /** @type {Demand} */
  demand = { sharp: [], coarse: [] };
  /** @type {bigint[][][]} */
  outlines = [];
  palette = new Palette("class");
  /** @type {Choice | null} */
  choice = null;
  /** @type {Frame} */
  frame = MARGINS.map(([low]) => [low, low + LEAST_SIDE]);
  /** @type {Subject} */
  subject;
  /** Where the camera is going. */
  goal;
  /** The sharp one there. */
  lattice;

  /**
   * @param {Subject} subject
   * @param {Camera} camera
   */
  constructor(subject, camera) {
    this.subject = subject;
    this.goal = this.projection(camera);
    this.lattice = subject.lattices(this.goal)[0];
  }

  /**
   * @param {boolean} hasShortNumbers In all panes, since they must have the same frame.
   * @returns {boolean} Whether the canvas had to be cleared for a new size.
   */
  measure(hasShortNumbers) {
    const size = [this.element.clientWidth, this.element.clientHeight];
    const isSlim = hasShortNumbers && size[0] < NARROW;
    const margins = isSlim ? MARGINS.with(0, [SLIM_MARGIN, MARGINS[0][1]]) : MARGINS;
    this.frame = margins.map(([low, high], axis) => [
      low,
      Math.max(low + LEAST_SIDE, size[axis] - high),
    ]);
    const [width, height] = size.map((side) => Math.floor(side * devicePixelRatio));
    this.canvas.style.width = `${width / devicePixelRatio}px`;
    this.canvas.style.height = `${height / devicePixelRatio}px`;
    if (width === this.canvas.width && height === this.canvas.height) return false;
    Object.assign(this.canvas, { width, height });
    return true;
  }

  /**
   * @param {Camera} camera
   * @returns {Projection}
   */
  projection(camera) {
    return new Projection(camera, this.frame, this.subject);
  }

  /**
   * @param {Camera} camera
   * @param {number} zoom The level whose cells are wanted.
   */
  aim(camera, zoom) {
    this.goal = this.projection(camera);
    const [sharp, coarse] = this.subject.lattices(this.projection({ ...camera, zoom }));
    this.lattice = sharp;
    this.demand = { sharp: sharp.tiles(this.goal), coarse: coarse?.whole(this.goal) ?? [] };
    const shows = this.subject.shows(sharp);
    if (shows !== this.palette.shows) this.palette = new Palette(shows);
  }

  /**
   * The pixels on a side of a sharp cell.
   * @param {Projection} projection
   * @returns {number}
   */
  cellSide(projection = this.goal) {
    return (projection.scale * Number(this.lattice.step)) / Number(this.subject.unit);
  }

  /**
   * What to fit a scale to, given the survey of the `sharp` cells.
   * @param {Survey} sharp
   * @param {Tiles} tiles
   * @returns {Survey}
   */
  fullest(sharp, tiles) {
    const isRough = sharp.missing > 0 && this.demand.coarse.length > 0;
    return isRough ? new Survey(this, tiles, "coarse") : sharp;
  }

  /**
   * Whether a cell lies in the frame, once the camera has come to rest.
   * @param {bigint[]} at
   * @returns {boolean}
   */
  hasInView(at) {
    return AXES.every((axis) => {
      const [[low, high], place] = [this.goal.range(axis), (at[axis] * ONE) / this.subject.unit];
      return low <= place && place <= high;
    });
  }

  /**
   * Whether every pixel has a colour, if only a coarse one.
   * @param {Tiles} tiles
   * @returns {boolean}
   */
  isCovered(tiles) {
    const { sharp, coarse } = this.demand;
    const levels = coarse.length > 0 ? [sharp, coarse] : [sharp];
    return levels.some((patches) => patches.every((patch) => tiles.get(patch)));
  }

  /**
   * The sharp cell that is drawn at a pixel, and its value if its tile has come.
   * @param {number[]} point
   * @param {Tiles} tiles
   * @returns {{ at: bigint[], name: string, value?: string } | null}
   */
  cellAt(point, tiles) {
    const middle = point.map((pixel) => Math.floor(pixel) + 0.5);
    /** @type {(frame: Frame) => boolean} */
    const holds = (frame) =>
      frame.every(([low, high], axis) => low <= middle[axis] && middle[axis] < high);
    const patch = this.demand.sharp.find((patch) => holds(patch.frame(this.goal)));
    if (!patch || !holds(this.frame)) return null;
    const [column, row] = patch
      .frame(this.goal)
      .map(([low, high], axis) =>
        Math.floor(((middle[axis] - low) * patch.size[axis]) / (high - low)),
      );
    const [at, tile] = [patch.pebbles([column, row]), tiles.get(patch)];
    const name = this.subject.name(at);
    return name ? { at, name, value: tile?.value(tile.cells[row * patch.size[0] + column]) } : null;
  }

  /**
   * @param {Camera} camera
   * @param {Tiles} tiles
   * @param {number[] | null} pointer Marked, as the mouse is not there.
   * @param {number} enlargement Of the axes and the marks. A whole number keeps the cells even.
   */
  draw(camera, tiles, pointer, enlargement) {
    const [pen, projection] = [penOf(this.canvas), this.#enlarged(camera, enlargement)];
    const [[left, right], [top, bottom]] = projection.frame;
    const ratio = devicePixelRatio * enlargement;
    pen.resetTransform();
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    pen.scale(ratio, ratio);
    pen.save();
    pen.beginPath();
    pen.rect(left, top, right - left, bottom - top);
    pen.clip();
    // On two piles, white cells would run into a white margin.
    pen.fillStyle = this.subject.piles === 1 ? "#ffffff" : "#dde3ea";
    pen.fill();
    pen.fillStyle = pen.createPattern(HATCH, "repeat") ?? KEY.undecided;
    for (const tile of this.#layers(projection, tiles)) {
      const [[x, xEnd], [y, yEnd]] = tile.patch.frame(projection);
      if (x >= right || xEnd <= left || y >= bottom || yEnd <= top) continue;
      if (tile.hasGaps) pen.fillRect(x, y, xEnd - x, yEnd - y);
      // Where cells share a pixel they are averaged, since dropping some could drop a class.
      pen.imageSmoothingEnabled = (xEnd - x) * ratio < 0.9 * tile.patch.size[0];
      pen.drawImage(tile.picture(this.palette), x, y, xEnd - x, yEnd - y);
    }
    if (this.cellSide(projection) >= LARGE && this.lattice.step === 1n) {
      pen.fillStyle = this.subject.piles === 1 ? "#ffffff" : "#969696";
      pen.fill(borders(projection, this.lattice));
    }
    pen.strokeStyle = "#ffffff";
    pen.stroke(outline(projection, this.outlines));
    if (this.choice) this.#drawChoice(pen, projection, this.choice);
    if (pointer) strokeBold(pen, ring(pointer, 0), "#1a1a1a");
    pen.restore();
    drawAxes(pen, projection, this.subject, this.subject.isInShares(this.lattice));
  }

  /**
   * The same view on the same canvas, in pixels that are so many `times` as large.
   * @param {Camera} camera
   * @param {number} times
   * @returns {Projection}
   */
  #enlarged(camera, times) {
    if (times === 1) return this.projection(camera);
    const frame = this.frame.map(([low, high], axis) => {
      const margin = MARGINS[axis][1];
      return [low, Math.floor((high + margin) / times) - margin];
    });
    if (this.subject.piles === 1) return new Projection(camera, frame, this.subject);
    // On two piles the zoom is in pixels, so the wider margins cost some cells: the furthest ones.
    const [shown, zoom] = [this.projection(camera), camera.zoom / times];
    const small = new Projection({ ...camera, zoom }, frame, this.subject);
    const center = camera.center.map(
      (place, axis) => place + shown.range(axis)[0] - small.range(axis)[0],
    );
    return new Projection({ center, zoom }, frame, this.subject);
  }

  /**
   * The tiles to draw, from the lowest to the topmost.
   * @param {Projection} projection
   * @param {Tiles} tiles
   * @returns {Tile[]}
   */
  #layers(projection, tiles) {
    const sharp = this.demand.sharp.flatMap((patch) => tiles.get(patch) ?? []);
    const hasArrived = projection.camera === this.goal.camera;
    if (hasArrived && sharp.length === this.demand.sharp.length) return sharp;
    const [least, most] = STAND_INS.map((ratio) => ratio * Number(this.lattice.step));
    const standIns = tiles.all().filter((tile) => {
      const { subject, step } = tile.patch.lattice;
      return (
        subject.id === this.subject.id && least <= step && step <= most && !sharp.includes(tile)
      );
    });
    standIns.sort((one, other) => Number(other.patch.lattice.step - one.patch.lattice.step));
    return [...standIns, ...sharp];
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Projection} projection
   * @param {Choice} choice
   */
  #drawChoice(pen, projection, { at, polygons, moves }) {
    /** @type {(move: bigint[]) => number[]} */
    const after = (move) =>
      AXES.map((axis) =>
        projection.pixel(axis, ((at[axis] - move[axis]) * ONE) / this.subject.unit),
      );
    const [middle, side] = [after([0n, 0n]), projection.scale / Number(this.subject.unit)];
    strokeBold(pen, outline(projection, polygons), KEY.marked);
    strokeBold(pen, ring(middle, side), KEY.marked);
    if (side >= 4) moves.forEach((move) => strokeBold(pen, arrow(middle, after(move)), KEY.marked));
  }
}
