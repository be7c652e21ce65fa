// Carries requests to the server. The explorer's one file has `standalone/transport.js` in its place.

import { find } from "./dom.js";

/** @typedef {{ isRefusal: boolean, isLate?: boolean, body: ArrayBuffer }} Reply */

/** The tiles to ask for at once. Clicks and exports need some of a browser's six connections. */
export const AT_ONCE = 3;
/** Milliseconds between two tries to reach a server that does not answer. */
const PAUSE = 1000;
const OUT_OF_TIME = 422;

/**
 * Waits for as long as the server is away.
 * @param {string} path
 * @param {string[][]} pairs
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function send(path, pairs, signal) {
  for (;;) {
    try {
      const response = await fetch(`${path}?${new URLSearchParams(pairs)}`, { signal });
      const body = await response.arrayBuffer();
      find("lost").hidden = true;
      return { isRefusal: !response.ok, isLate: response.status === OUT_OF_TIME, body };
    } catch {
      signal.throwIfAborted();
      find("lost").hidden = false;
      await new Promise((resolve) => setTimeout(resolve, PAUSE));
    }
  }
}
