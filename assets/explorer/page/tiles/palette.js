// The colour and the words for each value of a tile.

import { clamp } from "../subjects/camera.js";
import { KEY } from "../shared/key.js";
import { grouped } from "../shared/numerals.js";

/** @import { Survey } from "./survey.js" */

/** As in a figure, this share of the lengths may lie beyond each end of the scale. */
const OUTLIERS = 0.05;
/** A scale stays while the view would move its ends by less than this share of it. */
const SLACK = 0.15;

/** @type {Map<string, number>} */
const PIXELS = new Map(KEY.ramp.map((color) => [color, packed(color)]));

/**
 * @param {string} color As #rrggbb.
 * @returns {number} Its four bytes in an image.
 */
function packed(color) {
  const bytes = [1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0];
}

/** It never changes, so a tile can tell whether it is painted with it. */
export class Palette {
  /**
   * @param {string} shows What the fractal is coloured by, or "cells", "greys" or "stretched greys".
   * @param {number[] | null} ends Of the scale: logarithms of lengths, or stretched greys.
   */
  constructor(shows, ends = null) {
    this.shows = shows;
    this.ends = ends;
    this.hasLengths = shows === "period" || shows === "preperiod";
    /** Whether its scale follows the view. */
    this.isFitted = this.hasLengths || shows === "stretched greys";
  }

  /**
   * One whose scale suits what is in view.
   * @param {Survey} survey
   * @returns {Palette}
   */
  fitted(survey) {
    const ends = this.hasLengths
      ? survey.spread(1, OUTLIERS)?.map(Math.log10)
      : survey.spread(0, KEY.greyOutliers);
    if (!ends) return this.ends ? new Palette(this.shows) : this;
    if (this.hasLengths) ends[1] = Math.max(ends[1], ends[0] + 0.1);
    else if (ends[1] - ends[0] < KEY.leastSpread) {
      ends[0] = clamp((ends[0] + ends[1] - KEY.leastSpread) / 2, 0, 255 - KEY.leastSpread);
      ends[1] = ends[0] + KEY.leastSpread;
    }
    const slack = this.hasLengths ? SLACK * (ends[1] - ends[0]) : 0;
    const stays = this.ends?.every((end, side) => Math.abs(end - ends[side]) <= slack);
    return stays ? this : new Palette(this.shows, ends);
  }

  /**
   * @param {number} measure
   * @param {number[]} unfitted The ends until there are better.
   * @returns {number} From 0 to 255.
   */
  #level(measure, unfitted) {
    const [low, high] = this.ends ?? unfitted;
    return Math.round(255 * clamp((measure - low) / (high - low), 0, 1));
  }

  /**
   * @param {string} value Not "undecided".
   * @param {Record<string, string>} zones The colours that came with it.
   * @returns {string}
   */
  color(value, zones) {
    if (value === "outside") return "#ffffff";
    if (value === "same") return KEY.same;
    if (this.shows === "zone") return zones[value] ?? KEY.unlabelled;
    if (this.shows === "class") return classOf(value).color;
    if (!this.hasLengths) {
      return `#${this.#level(Number(value), [0, 255]).toString(16).padStart(2, "0").repeat(3)}`;
    }
    return value === "0" ? KEY.zero : KEY.ramp[this.#level(Math.log10(Number(value)), [0, 24])];
  }

  /**
   * @param {string} value
   * @param {Record<string, string>} zones
   * @returns {number}
   */
  pixel(value, zones) {
    if (value === "undecided") return 0;
    const color = this.color(value, zones);
    return PIXELS.get(color) ?? packed(color);
  }

  /**
   * @param {string} value
   * @returns {string}
   */
  words(value) {
    if (value === "undecided") return value;
    if (value === "unlabelled") return "in no zone";
    if (value === "same") return "as in the other map";
    if (this.shows === "class") return `the period divides ${classOf(value).name}`;
    if (this.shows === "zone") return `zone ${zoneName(value.split(","))}`;
    if (this.shows === "cells") return `the player to move ${value === "0" ? "wins" : "loses"}`;
    if (this.hasLengths) return `${this.shows} ${grouped(value)}`;
    return `about ${Math.round(Number(value) / 2.55)}% of the cells round here lose`;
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
