// How far the work has come, and the button that stops it or lets it go on.

import { find } from "../shared/dom.js";
import { percent } from "../shared/numerals.js";
import { way } from "../shared/way.js";

/**
 * @import { Board } from "../map/board.js"
 * @import { Survey } from "../tiles/survey.js"
 */

/** Milliseconds of work after which it can be stopped. Before, the button would only flicker. */
const LONG = 1000;

let slow = 0;

/**
 * @param {Board} board
 * @param {{ decided: number, undecided: number, missing: number }} shares Of all panes.
 * @returns {string}
 */
function status({ tiles, panes }, { decided, undecided, missing }) {
  if (tiles.refusal) return tiles.refusal.message;
  const isGrid = panes[0].subject.piles === 2;
  const isSampled = panes.some(({ lattice }) => lattice.step > 1n);
  if (missing > 0 && tiles.isStopped) return "Stopped.";
  if (way.share !== null) return `Playing the rows above: ${Math.floor(100 * way.share)}%`;
  const hasSectors = panes[0].palette.shows === "sector";
  if (missing > 0 && hasSectors) return "Testing where the game repeats…";
  if (missing > 0) return isGrid ? "Working out every position here…" : "Drawing…";
  if (tiles.isBusy) return `${percent(undecided)} undecided; trying the hard pairs…`;
  if (undecided > 0) return `${percent(undecided)} undecided so far.`;
  if (decided === 0) return `No ${isGrid ? "position" : "game"} lies in this view.`;
  if (hasSectors) return "Where the game repeats. Zoom in for its positions.";
  if (isGrid) return `Every position, by play or from a proof${isSampled ? ", and blended" : ""}.`;
  /** @type {Record<string, string>} */
  const sources = { period: "from a formula or by play", preperiod: "proved by play" };
  const source = sources[panes[0].palette.shows] ?? "from a formula";
  return isSampled
    ? `A game for each pixel, ${source}. Thin lines may be missed.`
    : `Every game, ${source}.`;
}

/** @param {Board["tiles"]} tiles */
function showButton({ isBusy, isStopped, hasHardPairs, refusal }) {
  const button = find("resume");
  button.textContent = isBusy ? "Stop" : isStopped ? "Go on" : "Keep trying";
  if (way.share !== null) button.hidden = false;
  if (isBusy) return void (slow ||= setTimeout(() => (button.hidden = false), LONG));
  clearTimeout(slow);
  slow = 0;
  button.hidden = !(isStopped || hasHardPairs || refusal);
}

/**
 * @param {Board} board
 * @param {Survey[]} surveys
 */
export function showStatus(board, surveys) {
  const kinds = /** @type {const} */ (["decided", "undecided", "missing"]);
  const cells = kinds.map((kind) => surveys.reduce((sum, survey) => sum + survey[kind], 0));
  const [decided, undecided, missing] = cells.map(
    (count) => count / Math.max(1, cells[0] + cells[1] + cells[2]),
  );
  const { isBusy, refusal, counterexample } = board.tiles;
  // With no value, the bar moves to and fro.
  const done = way.share ?? decided;
  if (done > 0) find("progress").setAttribute("value", String(done));
  else find("progress").removeAttribute("value");
  find("progress").hidden = !isBusy;
  find("status").textContent = status(board, { decided, undecided, missing });
  find("status").classList.toggle("error", refusal !== null);
  showButton(board.tiles);
  if (counterexample) {
    const { moves, dividesNoSum } = counterexample;
    const period = `the period of {${moves.join(", ")}}`;
    const claim = dividesNoSum
      ? `Flammenkamp's conjecture: ${period} divides no sum, yet a₁ + a₂ is not a₃`
      : `the formula: ${period} divides other sums than it says`;
    find("counterexample").textContent =
      `Counterexample to ${claim}. See it with: pebbleplot period ${moves}`;
  }
}
