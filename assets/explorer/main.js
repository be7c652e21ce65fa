// Joins the address, the fields and the board.

import { fragmentOf, parse, read, spell } from "./address.js";
import { Latest } from "./api.js";
import { Board } from "./board.js";
import { ONE } from "./camera.js";
import { field, find, make } from "./dom.js";
import { explain } from "./explanation.js";
import { copyCommand, exportFigure, outdateFigure, showFigure, stopExport } from "./figure.js";
import { Fractal } from "./fractal.js";
import { Grid } from "./grid.js";
import { showLegend } from "./legend.js";

/**
 * @import { Texts, View } from "./address.js"
 * @import { Refusal } from "./api.js"
 * @import { Camera } from "./camera.js"
 */

const FIELDS = ["a3", "b3", "moves", "center", "zoom", "color-by"];
const SWITCHES = ["outlines", "contrast"];
/** Milliseconds without a move, after which the address and the command follow. */
const SETTLE = 200;
/** A game on two piles opens on the bitmap of the article. */
const BITMAP = 16_000;

/** @type {View} Set before any listener can run. */
let view;
let settling = 0;
const loads = new Latest(find("error"));
const board = new Board(find("panes"), {
  moved() {
    outdateFigure();
    clearTimeout(settling);
    settling = setTimeout(settle, SETTLE);
  },
  surveyed: (survey) => showLegend(board, survey),
  chose: (pane, at) => choose(at && { pane, at }),
  pointed: (lines) =>
    find("pointer").replaceChildren(...lines.map((line) => make("div", {}, line))),
});

/** @returns {Texts} */
function texts() {
  return spell(view, board.rig.goal, board.panes[0].goal.scale);
}

function settle() {
  clearTimeout(settling);
  history.replaceState(null, "", fragmentOf(texts()));
  fill(["center", "zoom"].filter((key) => document.activeElement !== field(key) && !hasError(key)));
  showFigure(board, view);
}

/** @param {string[]} keys */
function fill(keys) {
  /** @type {Texts} */
  const all = { "color-by": "class", ...texts(), moves: view.moves?.join(" ") ?? "" };
  keys.forEach((key) => (field(key).value = all[key] ?? ""));
}

/**
 * @param {string} key
 * @returns {boolean}
 */
function hasError(key) {
  return field(key).ariaInvalid === "true";
}

/** @param {Refusal | null} refusal */
function showError(refusal) {
  for (const key of FIELDS) {
    field(key).ariaInvalid = String(key === refusal?.key);
    find(`${key}-error`).textContent = key === refusal?.key ? refusal.message : "";
  }
  const isShown = FIELDS.some((key) => hasError(key) && field(key).checkVisibility());
  find("error").textContent = refusal && !isShown ? refusal.message : "";
}

/** @param {View["chosen"]} chosen */
function choose(chosen) {
  view.chosen = chosen;
  explain(board, chosen, (camera) => go(view, camera));
  settle();
}

/**
 * @param {View} next
 * @param {Partial<Camera>} camera
 */
function show(next, { center, zoom }) {
  view = next;
  const { a3s, moves, colorBy } = view;
  const mode = moves ? "grid" : a3s.length > 1 ? "compare" : "fractal";
  document.body.dataset.mode = mode;
  for (const tab of find("tabs").children) tab.ariaCurrent = String(tab.id === `tab-${mode}`);
  if (moves) {
    board.panes.forEach((pane) => (pane.outlines = []));
    board.show([new Grid(moves)], null, view.hasContrast, (sides) => {
      const level = board.rig.snapped(zoom ?? Math.min(...sides) / BITMAP / Math.SQRT2);
      const fromCorner = sides.map((side) => BigInt(Math.floor((side / 2 - 4) / level)) * ONE);
      return { center: center ?? fromCorner, zoom: level };
    });
  } else {
    const fractals = a3s.map((a3) => new Fractal(a3, colorBy));
    board.show(fractals, colorBy, false, () => ({
      center: center ?? [ONE / 2n, ONE / 2n],
      zoom: zoom ?? 1,
    }));
  }
  document.title = `${board.panes.map(({ subject }) => subject.title).join(", ")} · pebbleplot`;
  showError(null);
  fill(FIELDS);
  field("outlines").checked = view.hasOutlines;
  field("contrast").checked = view.hasContrast;
  explain(board, view.chosen, (camera) => go(view, camera));
}

/**
 * Shows a view that the Back button can leave again.
 * @param {View} next
 * @param {Partial<Camera>} camera
 */
function go(next, camera) {
  history.replaceState(null, "", fragmentOf(texts()));
  show(next, camera);
  history.pushState(null, "", fragmentOf(texts()));
}

function followAddress() {
  // The old view must not overwrite the new address.
  clearTimeout(settling);
  const given = parse(location.hash);
  loads.run(
    async (signal) => {
      const { view, camera } = await read(given, signal);
      show(view, camera);
    },
    async (refusal) => {
      if (!view)
        await loads.run(async (signal) => show((await read({}, signal)).view, {}), showError);
      if (refusal.key && refusal.key in given && FIELDS.includes(refusal.key)) {
        field(refusal.key).value = given[refusal.key];
      }
      showError(refusal);
    },
  );
}

/**
 * The camera stays unless it is what was typed, and a chosen cell while its game does.
 * @param {string} key
 */
function followField(key) {
  const given = texts();
  if (!SWITCHES.includes(key)) given[key] = field(key).value;
  else if (field(key).checked) given[key] = "";
  else delete given[key];
  if (["a3", "b3"].includes(key)) delete given.at;
  loads.run(async (signal) => {
    const { view, camera } = await read(given, signal);
    go(view, camera);
  }, showError);
}

/**
 * @param {number} pane
 * @param {bigint} by
 */
function stepA3(pane, by) {
  const a3s = view.a3s.map((a3, index) => (index === pane ? a3 + by : a3));
  if (view.moves || a3s[pane] < 3n || a3s[pane] > 10n ** 18n) return;
  show({ ...view, a3s, chosen: null }, board.rig.goal);
}

/** @type {Record<string, () => void>} */
const BUTTONS = {
  "a3-down": () => stepA3(0, -1n),
  "a3-up": () => stepA3(0, 1n),
  "b3-down": () => stepA3(1, -1n),
  "b3-up": () => stepA3(1, 1n),
  "zoom-in": () => board.zoom(view.moves ? 1 : 2),
  "zoom-out": () => board.zoom(view.moves ? -1 : -2),
  home: () => go(view, {}),
  resume: () => board.work(),
  close: () => choose(null),
  copy: copyCommand,
  png: () => exportFigure(board, view, "png"),
  svg: () => exportFigure(board, view, "svg"),
  pdf: () => exportFigure(board, view, "pdf"),
  "stop-export": stopExport,
};

/** @type {Map<string, () => void>} */
const KEYS = new Map([
  ["[", () => stepA3(view.a3s.length - 1, -1n)],
  ["]", () => stepA3(view.a3s.length - 1, 1n)],
  ["Home", BUTTONS.home],
  ["Escape", BUTTONS.close],
]);

for (const [id, act] of Object.entries(BUTTONS))
  find(id).addEventListener("click", () => view && act());
for (const key of [...FIELDS, ...SWITCHES]) {
  field(key).addEventListener("change", () => view && followField(key));
}
addEventListener("keydown", (event) => {
  const act = KEYS.get(event.key);
  if (!act || !view || event.metaKey || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  act();
});
addEventListener("hashchange", followAddress);
followAddress();
