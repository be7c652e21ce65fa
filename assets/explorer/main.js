// Joins the address, the controls and the board.

import { fragmentOf, parse, read, readLink, spell } from "./address.js";
import { Latest } from "./api.js";
import { Board } from "./board.js";
import { ONE } from "./camera.js";
import { field, find, make } from "./dom.js";
import { explain } from "./explanation.js";
import { fill, listenToFields, showRefusal } from "./fields.js";
import { copyCommand, exportFigure, outdateFigure, showFigure, stopExport } from "./figure.js";
import { Fractal } from "./fractal.js";
import { Grid } from "./grid.js";
import { listenToKeys } from "./keys.js";
import { showLegend } from "./legend.js";

/**
 * @import { Texts, View } from "./address.js"
 * @import { Camera } from "./camera.js"
 */

/** Milliseconds without a move, after which the address and the command follow. */
const SETTLE = 200;
/** A game on two piles opens on the bitmap of the article. */
const BITMAP = 16_000;
const KEY_PIXELS = 96;
const A3S = [3n, 10n ** 18n];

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

/** Writes the view into the address, and into its tab, which can then come back to it. */
function remember() {
  const fragment = fragmentOf(texts());
  history.replaceState(null, "", fragment);
  find(`tab-${document.body.dataset.mode}`).setAttribute("href", fragment);
}

function settle() {
  clearTimeout(settling);
  remember();
  fill(texts(), false);
  showFigure(board);
}

/** @param {View["chosen"]} chosen */
function choose(chosen) {
  view.chosen = chosen;
  explain(board, chosen, showZone);
  settle();
}

/** @param {Camera} camera */
function showZone(camera) {
  go(view, camera);
  board.panes[view.chosen?.pane ?? 0].canvas.focus();
}

/**
 * @param {View} next
 * @param {Partial<Camera>} camera
 */
function show(next, { center, zoom }) {
  view = next;
  const { a3s, moves } = view;
  const mode = moves ? "grid" : a3s.length > 1 ? "compare" : "fractal";
  document.body.dataset.mode = mode;
  for (const tab of find("tabs").children) tab.ariaCurrent = String(tab.id === `tab-${mode}`);
  if (moves) {
    board.show([new Grid(moves, view.hasContrast)], (sides) => {
      const level = board.rig.snapped(zoom ?? Math.min(...sides) / BITMAP / Math.SQRT2);
      const scale = board.panes[0].subject.scale(level, 0);
      const fromCorner = sides.map((side) => BigInt(Math.floor((side / 2 - 4) / scale)) * ONE);
      return { center: center ?? fromCorner, zoom: level };
    });
  } else {
    const fractals = a3s.map((a3) => new Fractal(a3, view.colorBy, view.hasOutlines));
    board.show(fractals, () => ({ center: center ?? [ONE / 2n, ONE / 2n], zoom: zoom ?? 1 }));
  }
  document.title = `${board.panes.map(({ subject }) => subject.title).join(", ")} · pebbleplot`;
  fill(texts(), true);
  a3s.forEach((a3, pane) => {
    field(`${"ab"[pane]}3-down`).disabled = a3 === A3S[0];
    field(`${"ab"[pane]}3-up`).disabled = a3 === A3S[1];
  });
  explain(board, view.chosen, showZone);
}

/**
 * Shows a view that the Back button can leave again.
 * @param {View} next
 * @param {Partial<Camera>} camera
 */
function go(next, camera) {
  remember();
  show(next, camera);
  history.pushState(null, "", fragmentOf(texts()));
}

/** @param {string} address */
function followAddress(address) {
  // The old view must not overwrite the new address.
  clearTimeout(settling);
  const given = parse(new URL(address).hash);
  loads.run(
    async (signal) => {
      const link = await readLink(given, signal);
      if (!view) listenToControls();
      show(link.view, link.camera);
      scrollTo(0, 0);
      link.refusals.forEach((refusal) => showRefusal(refusal, given));
    },
    (refusal) => showRefusal(refusal, given),
  );
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function followField(key, text) {
  const given = texts();
  if (text === null) delete given[key];
  else given[key] = text;
  loads.run(
    async (signal) => {
      const { view, camera } = await read(given, signal);
      if (key === "at" && view.chosen) {
        const { unit } = board.panes[view.chosen.pane].subject;
        camera.center = view.chosen.at.map((pebbles) => (pebbles * ONE) / unit);
      }
      go(key === "at" ? view : withGameChosen(view), camera);
    },
    (refusal) => showRefusal(refusal, given),
  );
}

/**
 * The chosen pair stays while a₃ changes, for as long as it is a game.
 * @param {View} view
 * @returns {View}
 */
function withGameChosen(view) {
  const { moves, a3s, chosen } = view;
  return moves || !chosen || chosen.at[1] < a3s[chosen.pane] ? view : { ...view, chosen: null };
}

/**
 * @param {number} pane
 * @param {bigint} by
 */
async function stepA3(pane, by) {
  // An a₃ that was just typed may still be on its way.
  await loads.done;
  const a3s = view.a3s.map((a3, index) => (index === pane ? a3 + by : a3));
  if (view.moves || a3s[pane] < A3S[0] || a3s[pane] > A3S[1]) return;
  show(withGameChosen({ ...view, a3s }), board.rig.goal);
}

function listenToControls() {
  const buttons = {
    "a3-down": () => stepA3(0, -1n),
    "a3-up": () => stepA3(0, 1n),
    "b3-down": () => stepA3(1, -1n),
    "b3-up": () => stepA3(1, 1n),
    "zoom-in": () => board.zoom(2),
    "zoom-out": () => board.zoom(1 / 2),
    home: () => go(view, {}),
    resume: () => board.work(),
    close: () => choose(null),
    copy: copyCommand,
    png: () => exportFigure(board, "png"),
    svg: () => exportFigure(board, "svg"),
    pdf: () => exportFigure(board, "pdf"),
    "stop-export": stopExport,
  };
  for (const [id, act] of Object.entries(buttons)) find(id).addEventListener("click", act);
  listenToFields(followField);
  listenToKeys({
    ArrowLeft: () => board.slide([KEY_PIXELS, 0]),
    ArrowRight: () => board.slide([-KEY_PIXELS, 0]),
    ArrowUp: () => board.slide([0, KEY_PIXELS]),
    ArrowDown: () => board.slide([0, -KEY_PIXELS]),
    "+": buttons["zoom-in"],
    "=": buttons["zoom-in"],
    "-": buttons["zoom-out"],
    "[": () => stepA3(view.a3s.length - 1, -1n),
    "]": () => stepA3(view.a3s.length - 1, 1n),
    Enter: () => board.chooseMiddle(),
    Home: buttons.home,
    Escape: buttons.close,
  });
}

// The old view may have settled, and taken the address back, before this event comes.
addEventListener("hashchange", ({ newURL }) => followAddress(newURL));
followAddress(location.href);
