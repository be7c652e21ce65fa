// The key to the colours, with the share of the view that each has, and how far the work has come.

import { LOST } from "./api.js";
import { find, make } from "./dom.js";
import { KEY } from "./key.js";
import { percent, rough } from "./numerals.js";
import { zoneName } from "./palette.js";

/**
 * @import { Board } from "./board.js"
 * @import { Palette } from "./palette.js"
 * @import { Survey } from "./survey.js"
 */

/** The most zones that are named, and the least share of the view that each needs. */
const NAMED_ZONES = 6;
const LEAST_ZONE = 0.003;

/**
 * @param {string | null} color `null` is undecided.
 * @returns {HTMLElement}
 */
export function swatch(color) {
  const box = make("span", { className: color ? "swatch" : "swatch hatched" });
  box.style.backgroundColor = color ?? KEY.undecided;
  return box;
}

/**
 * @param {string[]} colors
 * @param {string[]} labels
 * @returns {HTMLElement}
 */
function bar(colors, labels) {
  const ramp = make("div", { className: "ramp" });
  ramp.style.background = `linear-gradient(to right, ${colors})`;
  const ticks = make("div", { className: "ends" }, ...labels.map((text) => make("span", {}, text)));
  return make("li", { className: "bar" }, ramp, ticks);
}

/**
 * @param {Palette} palette
 * @param {Survey} survey
 * @returns {[string, HTMLElement[]]}
 */
function contents({ shows, ends }, survey) {
  /** @type {(color: string | null, name: string, cells: number) => HTMLElement} */
  const row = (color, name, cells) => {
    const share = cells > 0 && survey.missing === 0 ? percent(survey.share(cells)) : "";
    return make("li", {}, swatch(color), make("span", {}, name), make("small", {}, share));
  };
  /** @type {(value: string) => number} */
  const count = (value) => survey.counts.get(value) ?? 0;
  switch (shows) {
    case "class": {
      const rows = KEY.classes.map(({ value, name, color }) => row(color, name, count(value)));
      return ["The period divides", rows];
    }
    case "zone": {
      const zones = [...survey.colors].sort(([one], [other]) => count(other) - count(one));
      const rows = zones
        .slice(0, NAMED_ZONES)
        .filter(([value]) => survey.share(count(value)) >= LEAST_ZONE)
        .map(([value, color]) => row(color, zoneName(value.split(",")), count(value)));
      const unlabelled = row(KEY.unlabelled, "in no zone", count("unlabelled"));
      return ["The largest zones in view", [...rows, unlabelled]];
    }
    case "cells":
      return [
        "The player to move",
        [row("#000000", "wins", count("0")), row("#ffffff", "loses", count("255"))],
      ];
    case "greys":
    case "stretched greys": {
      const shares = (ends ?? [0, 255]).map((grey) => percent(grey / 255));
      return ["Losing cells in each pixel", [bar(["#000000", "#ffffff"], shares)]];
    }
    default: {
      const logs = ends ? [ends[0], (ends[0] + ends[1]) / 2, ends[1]] : [];
      const lengths = logs.map((log, index) => ["≤ ", "", "≥ "][index] + rough(10 ** log));
      const zero = shows === "period" ? [] : [row(KEY.zero, "zero", count("0"))];
      const undecided = row(null, "undecided", survey.undecided);
      return [`The ${shows}`, [bar(KEY.ramp, lengths), ...zero, undecided]];
    }
  }
}

/**
 * @param {Board} board
 * @param {Survey} survey
 * @returns {string}
 */
function status({ tiles, panes }, survey) {
  if (tiles.refusal) return tiles.refusal.message;
  const isGrid = panes[0].subject.piles === 2;
  if (survey.missing > 0) return isGrid ? "Playing every position up to here…" : "Drawing…";
  const undecided = `${percent(survey.share(survey.undecided))} undecided`;
  if (tiles.isBusy) return `${undecided}; trying the hard pairs…`;
  if (survey.undecided > 0) return `${undecided} at this effort.`;
  if (survey.decided === 0) return "No game lies in this view.";
  const isSample = !isGrid && panes.some(({ lattice }) => lattice.step > 1n);
  return isSample
    ? "A proved game for each pixel; thin lines may be missed."
    : "Every cell is proved.";
}

/**
 * @param {Board} board
 * @param {Survey} survey
 */
export function showLegend(board, survey) {
  const [heading, rows] = contents(board.palette, survey);
  find("legend").replaceChildren(make("h2", {}, heading), make("ul", {}, ...rows));
  const { isBusy, hasHardPairs, refusal, counterexample } = board.tiles;
  find("progress").setAttribute("value", String(survey.share(survey.decided)));
  find("progress").hidden = !isBusy;
  find("status").textContent = status(board, survey);
  find("status").classList.toggle("error", refusal !== null);
  find("resume").hidden = isBusy || !(hasHardPairs || refusal === LOST);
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
