// The colour and the words for each value of a tile.

import { KEY } from "../shared/key.js";
import { grouped } from "../shared/numerals.js";
import { LEVELS, greys, levelOfGrey, levelOfLength } from "./scales.js";
import { scalesOfLengths, stretchedGreys } from "./scales.js";

/** @import { Scale, Tally } from "./scales.js" */

/**
 * The values that mean the same whatever is shown. Undecided cells are clear.
 * @type {Map<string, string>}
 */
const COMMON = new Map([
  ["outside", "#ffffff"],
  ["same", KEY.same],
  ["unmatched", KEY.unmatched],
  ["unlabelled", KEY.unlabelled],
]);
const PLAIN_GREYS = greys([0, 255]);

/**
 * @param {string} color As #rrggbb.
 * @returns {number} Its four bytes in an image, with the lowest first.
 */
function packed(color) {
  const rgb = parseInt(color.slice(1), 16);
  return 0xff000000 + ((rgb & 0xff) << 16) + (rgb & 0xff00) + (rgb >> 16);
}

/**
 * @param {number} pixel
 * @returns {string} As #rrggbb.
 */
export function unpacked(pixel) {
  const bytes = [0, 8, 16].map((shift) => ((pixel >> shift) & 0xff).toString(16).padStart(2, "0"));
  return `#${bytes.join("")}`;
}

/** It never changes, so a tile can tell whether it is painted with it. */
export class Palette {
  /** @type {Uint32Array | null} The pixel of each level that has been painted. */
  #pixels = null;

  /**
   * @param {string} shows What the fractal is coloured by, or "cells", "sector", "greys" or "stretched greys".
   * @param {Scale | null} scale If it has been fitted.
   */
  constructor(shows, scale = null) {
    this.shows = shows;
    this.scale = scale;
    this.hasLengths = shows === "period" || shows === "preperiod";
    /** Whether its scale follows the view. */
    this.isFitted = this.hasLengths || shows === "stretched greys";
  }

  /**
   * For the panes, with scales that suit what they have in view.
   * @param {Palette[]} palettes
   * @param {Tally[]} tallies
   * @returns {Palette[]}
   */
  static fitted(palettes, tallies) {
    const scales = palettes[0].hasLengths ? scalesOfLengths(tallies) : tallies.map(stretchedGreys);
    const text = (/** @type {Scale | null} */ scale) =>
      JSON.stringify([scale?.marks, scale?.ticks]);
    return palettes.map((palette, pane) =>
      text(palette.scale) === text(scales[pane])
        ? palette
        : new Palette(palette.shows, scales[pane]),
    );
  }

  /**
   * What a tile keeps of a value, to be painted with any scale: a level, which is below LEVELS, or
   * else the pixel itself.
   * @param {string} value
   * @param {Record<string, string>} colors Those that came with it.
   * @returns {number}
   */
  code(value, colors) {
    // A pixel with no opacity.
    if (value === "undecided") return LEVELS;
    const common = value[0] > "9" && COMMON.get(value);
    if (common) return packed(common);
    if (this.shows === "zone" || this.shows === "sector") return packed(colors[value]);
    if (this.shows === "class") return packed(classOf(value).color);
    if (this.hasLengths) return value === "0" ? packed(KEY.zero) : levelOfLength(Number(value));
    const level = levelOfGrey(Number(value));
    return this.isFitted ? level : packed(PLAIN_GREYS.color(level));
  }

  /**
   * @param {number} code
   * @returns {number}
   */
  pixel(code) {
    if (code >= LEVELS) return code;
    this.#pixels ??= new Uint32Array(LEVELS);
    return (this.#pixels[code] ||= packed(this.scale?.color(code) ?? KEY.undecided));
  }

  /**
   * @param {string} value
   * @returns {string}
   */
  words(value) {
    if (value === "undecided") return value;
    if (value === "unlabelled") return "in no zone";
    if (value === "same") return "as in the other map";
    if (value === "unmatched") return "no game of the other map lies here";
    if (value === "none") return "the period divides no sum";
    if (this.shows === "class") return `the period divides ${classOf(value).name}`;
    if (this.shows === "zone") return `zone ${zoneName(value.split(","))}`;
    if (this.shows === "sector") return value.slice(1);
    if (this.shows === "cells") return `the player to move ${value === "0" ? "wins" : "loses"}`;
    if (this.hasLengths) return `${this.shows} ${grouped(value)}`;
    return `about ${Math.round(Number(value) / 2.55)}% of the positions round here lose`;
  }
}

/**
 * @param {string} value
 * @returns {{ name: string, color: string }}
 */
export function classOf(value) {
  const found = KEY.classes.find((entry) => entry.value === value);
  if (!found) throw new Error(`${value} is no class`);
  return found;
}

/**
 * @param {string[]} label
 * @returns {string}
 */
export function zoneName(label) {
  return `(${label.join(", ")})`;
}
