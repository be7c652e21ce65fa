// Whether the game on two piles is proved regular.

import { Latest, ask } from "../shared/api.js";
import { find } from "../shared/dom.js";

/** @import { SectorReport } from "../shared/api.js" */

const latest = new Latest(find("verdict"));

let shown = "";

/**
 * @param {SectorReport} report
 * @returns {string}
 */
function verdict({ proved, sectors }) {
  const count = sectors.length === 1 ? "one sector" : `${sectors.length} sectors`;
  if (proved) return `Proved regular: it repeats for ever, in ${count}.`;
  return sectors.every(({ repeats }) => repeats)
    ? "Not proved regular, though it repeats as far as it was measured."
    : "Not proved regular: in a part of it, no repeat was found.";
}

/** @param {bigint[][] | null} moves */
export function showVerdict(moves) {
  const game = moves?.join(";") ?? "";
  if (game === shown) return;
  shown = game;
  if (!moves) return latest.stop();
  const say = (/** @type {string} */ text) => void (find("verdict").textContent = text);
  say("Looking for a proof that it is regular…");
  latest.run(
    async (signal) => say(verdict(await ask("sectors", [["moves", game]], signal))),
    ({ message }) => {
      shown = "";
      say(`Undecided: ${message}`);
    },
  );
}
