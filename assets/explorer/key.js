// The colours and limits that the page shares with the program.

/**
 * @typedef {object} Key
 * @property {{ value: string, name: string, color: string }[]} classes
 * @property {string} undecided
 * @property {string} unlabelled
 * @property {string} zero
 * @property {string[]} ramp From short lengths to long ones.
 * @property {number} extent The pebbles on each of two piles stay below this.
 * @property {number} unlimitedUpTo The largest a₃ for which `fractal` has no limit on effort.
 * @property {number} limitedEffort Its effort above that.
 */

/** @type {Key} */
export const KEY = await (await fetch("/key.json")).json();
