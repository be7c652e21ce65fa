// The scales that follow the view, by the rules of the figures: `src/plots/fractal/shades.rs` for
// lengths, and `src/plots/grid/greys.rs` for greys.
//
// A view may hold a million different numbers, so each is rounded to a level, and those are counted.

import { clamp } from "../subjects/camera.js";
import { KEY } from "../shared/key.js";
import { grouped, percent, rough } from "../shared/numerals.js";

/**
 * @typedef {object} Scale
 * @property {number[]} marks Its ends, and any other numbers that fix it.
 * @property {(level: number) => string} color
 * @property {string[]} bar Its colours, evenly spaced.
 * @property {{ share: number, label: string }[]} ticks
 *
 * @typedef {{ levels: Uint32Array, longest: number }} Tally The cells at each level.
 */

export const LEVELS = 2 ** 16;
/** The levels of a grey in each of its 255 steps. */
const FINE = 100;

/**
 * @param {number} length Not 0.
 * @returns {number}
 */
export function levelOfLength(length) {
  return Math.round(Math.log10(length) * KEY.levelsPerDecade);
}

/**
 * @param {number} grey
 * @returns {number}
 */
export function levelOfGrey(grey) {
  return Math.round(grey * FINE);
}

/**
 * The least and the greatest level, once a share of `outliers` is left out at each end.
 * @param {Tally[]} tallies
 * @param {number} outliers
 * @returns {number[] | null}
 */
function spread(tallies, outliers) {
  const counts = new Uint32Array(LEVELS);
  let total = 0;
  for (const { levels } of tallies) {
    for (let level = 0; level < LEVELS; level++) counts[level] += levels[level];
  }
  for (let level = 0; level < LEVELS; level++) total += counts[level];
  if (total === 0) return null;
  const left = Math.floor(outliers * total);
  return [left, total - 1 - left].map((rank) => {
    let level = 0;
    for (let passed = counts[0]; passed <= rank; passed += counts[level]) level++;
    return level;
  });
}

/**
 * A whole number with two significant digits.
 * @param {number} log
 * @param {(number: number) => number} round
 * @returns {number}
 */
function rounded(log, round) {
  const zeros = Math.floor(Math.max(0, log - 1));
  return Number(`${Math.max(1, round(10 ** (log - zeros)))}e${zeros}`);
}

/** @implements {Scale} */
class Lengths {
  /**
   * @param {number[]} marks The ends of the ramp, and of any tail for a few that are far longer.
   * @param {boolean} isPassed Whether any length lies below them.
   */
  constructor(marks, isPassed) {
    this.marks = marks;
    this.logs = marks.map(Math.log10);
    this.rampShare = marks.length > 2 ? KEY.rampShare : 1;
    this.bar = Array.from({ length: 101 }, (_, step) => this.#colorAt(step / 100));
    this.ticks = marks.map((length, index) => ({
      share: [0, this.rampShare, 1][index],
      label: (index === 0 && isPassed ? "≤ " : "") + (length < 1e6 ? grouped : rough)(length),
    }));
  }

  /**
   * @param {number} share Of the bar.
   * @returns {string}
   */
  #colorAt(share) {
    const ramp = this.rampShare;
    return share <= ramp
      ? KEY.ramp[Math.round((255 * share) / ramp)]
      : KEY.tail[Math.round((255 * (share - ramp)) / (1 - ramp))];
  }

  /**
   * @param {number} level
   * @returns {string}
   */
  color(level) {
    const [log, [low, high, longest]] = [level / KEY.levelsPerDecade, this.logs];
    const tail = longest ? clamp((log - high) / (longest - high), 0, 1) : 0;
    const ramp = clamp((log - low) / (high - low), 0, 1);
    return this.#colorAt(this.rampShare * ramp + (1 - this.rampShare) * tail);
  }
}

/**
 * @param {Tally[]} tallies
 * @returns {Lengths | null}
 */
function covering(tallies) {
  const logs = spread(tallies, KEY.lengthOutliers)?.map((level) => level / KEY.levelsPerDecade);
  if (!logs) return null;
  const low = rounded(logs[0], Math.round);
  const high = rounded(Math.max(logs[1], Math.log10(low + 1) + 0.05), Math.round);
  const longest = Math.max(...tallies.map(({ longest }) => longest));
  const top = rounded(Math.log10(longest), Math.ceil);
  const lowest = levelOfLength(low);
  return new Lengths(
    longest > 2 * high ? [low, high, longest < 1e6 ? longest : top] : [low, Math.max(high, top)],
    tallies.some(({ levels }) => levels.subarray(0, lowest).some(Boolean)),
  );
}

/**
 * One for each map. They share it, unless that would leave some map less than half of it.
 * @param {Tally[]} tallies
 * @returns {(Scale | null)[]}
 */
export function scalesOfLengths(tallies) {
  const shared = covering(tallies);
  if (!shared || tallies.length === 1) return tallies.map(() => shared);
  const own = tallies.map((tally) => covering([tally]) ?? shared);
  const length = (/** @type {Lengths} */ { logs }) => logs[1] - logs[0];
  return own.every((scale) => 2 * length(scale) >= length(shared)) ? own.map(() => shared) : own;
}

const GREYS = Array.from({ length: 256 }, (_, grey) => {
  return `#${grey.toString(16).padStart(2, "0").repeat(3)}`;
});

/**
 * @param {number[]} marks The greys that become black and white.
 * @returns {Scale}
 */
export function greys([low, high]) {
  return {
    marks: [low, high],
    color: (level) => GREYS[Math.round(255 * clamp((level / FINE - low) / (high - low), 0, 1))],
    bar: [GREYS[0], GREYS[255]],
    ticks: [low, high].map((grey, share) => ({ share, label: percent(grey / 255) })),
  };
}

/**
 * @param {Tally} tally
 * @returns {Scale | null}
 */
export function stretchedGreys(tally) {
  const ends = spread([tally], KEY.greyOutliers)?.map((level) => level / FINE);
  if (!ends) return null;
  if (ends[1] - ends[0] >= KEY.leastSpread) return greys(ends);
  const low = clamp((ends[0] + ends[1] - KEY.leastSpread) / 2, 0, 255 - KEY.leastSpread);
  return greys([low, low + KEY.leastSpread]);
}
