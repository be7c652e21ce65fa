// Writes the page's address. Safari throws after 100 writes in half a minute, so there are fewer.

import { find } from "../shared/dom.js";

/** So many writes in so many milliseconds. */
const [MOST, WITHIN] = [15, 5000];

/** @type {number[]} The times of the latest writes. */
let times = [];
/** @type {{ fragment: string, isNew: boolean } | null} */
let waiting = null;
let timer = 0;

/**
 * @param {string} fragment
 * @param {boolean} isNew Whether the Back button is to lead to the address before.
 */
export function writeAddress(fragment, isNew) {
  isNew ||= waiting?.isNew ?? false;
  forgetAddress();
  if (fragment === location.hash) return;
  const now = performance.now();
  times = times.filter((time) => now - time < WITHIN);
  if (times.length < MOST && write(fragment, isNew)) return void times.push(now);
  waiting = { fragment, isNew };
  find("tabs").ariaBusy = "true";
  timer = setTimeout(() => writeAddress(fragment, isNew), WITHIN / MOST);
}

/** Drops a write that is still waiting. */
export function forgetAddress() {
  clearTimeout(timer);
  waiting = null;
  find("tabs").ariaBusy = "false";
}

/**
 * @param {string} fragment
 * @param {boolean} isNew
 * @returns {boolean} Whether the browser took it.
 */
function write(fragment, isNew) {
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", fragment);
    return true;
  } catch {
    return false;
  }
}
