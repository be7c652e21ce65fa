// The way to a far place on two piles, where every row above it has to be played first. It is gone
// leg by leg, so that its progress shows, and so that a stop loses no more than one leg.

import { ask } from "./api.js";
import { isFar } from "./far.js";

/** @import { Query } from "./api.js" */

/** All who wait go the same way, and each leg is played for only one of them. */
export const way = {
  moves: "",
  rows: 0,
  played: 0,
  travellers: 0,
  onLeg() {},

  /** @returns {number | null} The share that is behind, if the way is being gone. */
  get share() {
    return this.travellers > 0 && this.played > 0 ? Math.min(0.99, this.played / this.rows) : null;
  },
};

/**
 * Returns once the rows above a window are played. Any other query has no way to go.
 * @param {Query} query
 * @param {AbortSignal} signal
 */
export async function approach(query, signal) {
  const keys = Object.fromEntries(query.map(([key, value]) => [key, String(value)]));
  if (!isFar(keys)) return;
  const rows = Number(keys.origin.split(",")[1]);
  if (keys.moves !== way.moves || way.played > rows) way.played = 0;
  Object.assign(way, { moves: keys.moves, rows, travellers: way.travellers + 1 });
  try {
    for (let leg; !(leg = await ask("approach", query, signal)).arrived; way.onLeg()) {
      way.played += leg.rows;
    }
    way.played = 0;
  } finally {
    way.travellers -= 1;
  }
}
