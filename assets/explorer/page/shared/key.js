// The colours and limits that the page shares with the program.

import { parsed } from "./api.js";
import { send } from "./transport.js";

/**
 * @typedef {object} Key
 * @property {{ value: string, name: string, color: string }[]} classes
 * @property {string} undecided
 * @property {string} unlabelled
 * @property {string} same For a game whose class is the same in the other map.
 * @property {string} zero
 * @property {string[]} ramp From short lengths to long ones.
 * @property {number} leastSpread Greys are stretched as if they spanned at least so many levels.
 * @property {number} greyOutliers The share of them that may lie beyond each end.
 * @property {number} extent The pebbles on each of two piles stay below this.
 * @property {number} unlimitedUpTo The largest a₃ for which `fractal` has no limit on effort.
 * @property {number} limitedEffort Its effort above that.
 */

/** @type {Key} */
export const KEY = parsed((await send("/key.json", [], new AbortController().signal)).body);
