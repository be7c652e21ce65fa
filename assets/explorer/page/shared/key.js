// The colours and limits that the page shares with the program.

import { parsed } from "./api.js";
import { send } from "./transport.js";

/**
 * @typedef {object} Key
 * @property {{ value: string, name: string, color: string }[]} classes
 * @property {string} undecided
 * @property {string} unlabelled
 * @property {string} same For a game whose class is the same in the other map.
 * @property {string} unmatched For one that has no match there.
 * @property {string} marked For the chosen one.
 * @property {string} zero
 * @property {string[]} ramp From short lengths to long ones.
 * @property {string[]} tail On from there, for a few that are far longer.
 * @property {number} rampShare How much of a bar with a tail the ramp takes.
 * @property {number} lengthOutliers The share of the lengths that may lie beyond each end of it.
 * @property {number} levelsPerDecade How finely they are counted.
 * @property {number} leastSpread Greys are stretched as if they spanned at least so many levels.
 * @property {number} greyOutliers The share of them that may lie beyond each end.
 * @property {string} largestPile Of two.
 * @property {string} dark Where no period holds on two piles.
 * @property {number} unlimitedUpTo The largest a₃ for which `fractal` has no limit on effort.
 * @property {number} limitedEffort Its effort above that.
 */

/** @type {Key} */
export const KEY = parsed((await send("/key.json", [], new AbortController().signal)).body);
