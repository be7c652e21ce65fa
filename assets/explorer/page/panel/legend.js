// The key to the colours, with the share of the view that each has.

import { find, make } from "../shared/dom.js";
import { KEY } from "../shared/key.js";
import { grouped, percent } from "../shared/numerals.js";
import { unpacked, zoneName } from "../tiles/palette.js";
import { greys } from "../tiles/scales.js";

/**
 * @import { Pane } from "../map/pane.js"
 * @import { SectorReport } from "../shared/api.js"
 * @import { Scale } from "../tiles/scales.js"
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
 * @param {Scale} scale
 * @param {string} title
 * @returns {HTMLElement}
 */
function bar({ bar: colors, ticks }, title = "") {
  const ramp = make("div", { className: "ramp" });
  ramp.style.background = `linear-gradient(to right, ${colors})`;
  const labels = ticks.map(({ share, label }) => {
    const tick = make("span", {}, label);
    Object.assign(tick.style, { left: `${100 * share}%`, translate: `${-100 * share}%` });
    return tick;
  });
  return make(
    "li",
    { className: "bar" },
    title,
    ramp,
    make("div", { className: "ends" }, ...labels),
  );
}

/**
 * The zones with the most of any pane, each with its colour.
 * @param {Survey[]} surveys
 * @returns {[string, string][]}
 */
function largestZones(surveys) {
  const large = [];
  for (const survey of surveys) {
    for (const [value, { cells, pixel }] of survey.named) {
      const share = survey.share(cells);
      if (share >= LEAST_ZONE && value !== "unlabelled") large.push({ value, share, pixel });
    }
  }
  large.sort((one, other) => other.share - one.share);
  const colors = new Map(large.map(({ value, pixel }) => [value, unpacked(pixel)]));
  return [...colors].slice(0, NAMED_ZONES);
}

/**
 * @param {Pane} pane
 * @returns {HTMLElement[]}
 */
function ofGreys({ palette }) {
  const scale = palette.scale ?? greys([0, 255]);
  const [dark, light] = scale.ticks.map(({ label }) => label);
  const ends = palette.scale
    ? `Black is ${dark} or less, and white ${light} or more.`
    : "Black is none, and white is all.";
  return [
    bar(scale),
    make("li", { className: "note" }, `Each pixel blends many positions. ${ends}`),
  ];
}

/**
 * @param {SectorReport} report
 * @returns {HTMLElement[]}
 */
function ofSectors({ proved, sectors, legend, caption, map }) {
  const rows = legend.map(({ text, sector }) => {
    if (sector === null) return make("li", { className: "border" }, text);
    const { color, hatching } = sectors[sector];
    const box = swatch(color);
    if (hatching) {
      const angle = Math.atan2(hatching.along[1], hatching.along[0]);
      box.style.backgroundImage = `repeating-linear-gradient(${angle}rad, ${hatching.color} 0 1px, transparent 1px 4px)`;
    }
    return make("li", {}, box, make("span", {}, text));
  });
  const beyond = proved
    ? "follow the proved slopes, and borders are not drawn"
    : "are pale: they follow the measured slopes, and were not tested";
  const note = `${caption} Past ${grouped(String(map?.side))} pebbles the colours ${beyond}.`;
  return [...rows, make("li", { className: "note" }, note)];
}

/**
 * A row for each colour, with a share for each pane.
 * @param {Pane[]} panes
 * @param {Survey[]} surveys
 * @returns {[string, HTMLElement[]]}
 */
function contents(panes, surveys) {
  /** @type {(color: string | null, name: string, value: string) => HTMLElement} */
  const row = (color, name, value) => {
    const shares = surveys.map((survey) => {
      const cells = survey.missing === 0 ? survey.cells(value) : 0;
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
      const same = subject.hasDifferences
        ? [row(KEY.same, "the same in both", "same"), row(KEY.unmatched, "no match", "unmatched")]
        : [];
      return ["The period divides", [...head, ...rows, ...same]];
    }
    case "zone": {
      const rows = largestZones(surveys).map(([value, color]) =>
        row(color, zoneName(value.split(",")), value),
      );
      return [
        "The largest zones in view",
        [...head, ...rows, row(KEY.unlabelled, "in no zone", "unlabelled")],
      ];
    }
    case "cells":
      return ["The player to move", [row("#000000", "wins", "0"), row("#ffffff", "loses", "255")]];
    case "sector":
      return ["The sectors", surveys[0].sectors ? ofSectors(surveys[0].sectors) : []];
    case "greys":
    case "stretched greys":
      return ["The share of positions that lose", ofGreys(panes[0])];
    default: {
      const scales = panes.flatMap(({ palette }) => palette.scale ?? []);
      const isShared = scales.every(({ marks }) => String(marks) === String(scales[0].marks));
      const bars = isShared
        ? scales.slice(0, 1).map((scale) => bar(scale))
        : scales.map((scale, index) => bar(scale, titles[index]));
      const zero = palette.shows === "period" ? [] : [row(KEY.zero, "zero", "0")];
      return [
        `The ${palette.shows}`,
        [...bars, ...head, ...zero, row(null, "undecided", "undecided")],
      ];
    }
  }
}

/**
 * @param {Pane[]} panes
 * @param {Survey[]} surveys
 */
export function showLegend(panes, surveys) {
  const [heading, rows] = contents(panes, surveys);
  find("legend").replaceChildren(make("h2", {}, heading), make("ul", {}, ...rows));
}
