// The key to the colours, with the share of the view that each has, and how far the work has come.

import { find, make } from "../shared/dom.js";
import { KEY } from "../shared/key.js";
import { percent, rough } from "../shared/numerals.js";
import { zoneName } from "../tiles/palette.js";

/**
 * @import { Board } from "../map/board.js"
 * @import { Pane } from "../map/pane.js"
 * @import { Survey } from "../tiles/survey.js"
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
 * @param {string} title
 * @returns {HTMLElement}
 */
function bar(colors, labels, title = "") {
  const ramp = make("div", { className: "ramp" });
  ramp.style.background = `linear-gradient(to right, ${colors})`;
  const ticks = make("div", { className: "ends" }, ...labels.map((text) => make("span", {}, text)));
  return make("li", { className: "bar" }, title, ramp, ticks);
}

/**
 * A row for each colour, with a share for each pane.
 * @param {Pane[]} panes
 * @param {Survey[]} surveys
 * @returns {[string, HTMLElement[]]}
 */
function contents(panes, surveys) {
  /** @type {(survey: Survey, value: string) => number} */
  const count = (survey, value) =>
    value === "undecided" ? survey.undecided : (survey.counts.get(value) ?? 0);
  /** @type {(color: string | null, name: string, value: string) => HTMLElement} */
  const row = (color, name, value) => {
    const shares = surveys.map((survey) => {
      const cells = survey.missing === 0 ? count(survey, value) : 0;
      return make("small", {}, cells > 0 ? percent(survey.share(cells)) : "");
    });
    return make("li", {}, swatch(color), make("span", {}, name), ...shares);
  };
  const titles = panes.length > 1 ? panes.map(({ subject }) => subject.title) : [];
  const names = titles.map((title) => make("small", {}, title.replace(/.* = /, "")));
  const head =
    titles.length > 0 ? [make("li", { className: "head" }, make("span", {}, "a₃"), ...names)] : [];
  const [{ palette, subject }] = panes;
  switch (palette.shows) {
    case "class": {
      const rows = KEY.classes.map(({ value, name, color }) => row(color, name, value));
      const same = subject.tileKeys.length > 0 ? [row(KEY.same, "the same in both", "same")] : [];
      return ["The period divides", [...head, ...rows, ...same]];
    }
    case "zone": {
      /** @type {(value: string) => number} */
      const share = (value) =>
        Math.max(...surveys.map((survey) => survey.share(count(survey, value))));
      const colors = new Map(surveys.flatMap(({ colors }) => [...colors]));
      const rows = [...colors]
        .filter(([value]) => share(value) >= LEAST_ZONE)
        .sort(([one], [other]) => share(other) - share(one))
        .slice(0, NAMED_ZONES)
        .map(([value, color]) => row(color, zoneName(value.split(",")), value));
      return [
        "The largest zones in view",
        [...head, ...rows, row(KEY.unlabelled, "in no zone", "unlabelled")],
      ];
    }
    case "cells":
      return ["The player to move", [row("#000000", "wins", "0"), row("#ffffff", "loses", "255")]];
    case "greys":
    case "stretched greys": {
      const shares = (palette.ends ?? [0, 255]).map((grey) => percent(grey / 255));
      return ["Losing cells in and round each pixel", [bar(["#000000", "#ffffff"], shares)]];
    }
    default: {
      const bars = panes.map(({ palette: { ends } }, index) => {
        const logs = ends ? [ends[0], (ends[0] + ends[1]) / 2, ends[1]] : [];
        const lengths = logs.map((log, index) => ["≤ ", "", "≥ "][index] + rough(10 ** log));
        return bar(KEY.ramp, lengths, titles[index]);
      });
      const zero = palette.shows === "period" ? [] : [row(KEY.zero, "zero", "0")];
      return [
        `The ${palette.shows}`,
        [...bars, ...head, ...zero, row(null, "undecided", "undecided")],
      ];
    }
  }
}

/**
 * @param {Board} board
 * @param {{ decided: number, undecided: number, missing: number }} shares Of all panes.
 * @returns {string}
 */
function status({ tiles, panes }, { decided, undecided, missing }) {
  if (tiles.refusal) return tiles.refusal.message;
  const isGrid = panes[0].subject.piles === 2;
  if (missing > 0) return isGrid ? "Playing every position up to here…" : "Drawing…";
  if (tiles.isBusy) return `${percent(undecided)} undecided; trying the hard pairs…`;
  if (undecided > 0) return `${percent(undecided)} undecided so far.`;
  if (decided === 0) return "No game lies in this view.";
  if (isGrid) return "Every cell is proved.";
  /** @type {Record<string, string>} */
  const sources = { period: "from a formula or by play", preperiod: "proved by play" };
  const source = sources[panes[0].palette.shows] ?? "from a formula";
  return panes.some(({ lattice }) => lattice.step > 1n)
    ? `A game for each pixel, ${source}. Thin lines may be missed.`
    : `Every game, ${source}.`;
}

/**
 * @param {Board} board
 * @param {Survey[]} surveys
 */
export function showLegend(board, surveys) {
  const [heading, rows] = contents(board.panes, surveys);
  find("legend").replaceChildren(make("h2", {}, heading), make("ul", {}, ...rows));
  const [decided, undecided, missing] = /** @type {const} */ ([
    "decided",
    "undecided",
    "missing",
  ]).map((kind) => surveys.reduce((sum, survey) => sum + survey[kind], 0));
  const all = Math.max(1, decided + undecided + missing);
  const { isBusy, hasHardPairs, refusal, counterexample } = board.tiles;
  find("progress").setAttribute("value", String(decided / all));
  find("progress").hidden = !isBusy;
  find("status").textContent = status(board, {
    decided: decided / all,
    undecided: undecided / all,
    missing: missing / all,
  });
  find("status").classList.toggle("error", refusal !== null);
  find("resume").hidden = isBusy || !(hasHardPairs || refusal);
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
