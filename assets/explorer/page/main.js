// Joins the address, the controls and the board.

import { fragmentOf, goTo, parse, read, readLink, spell } from "./view/address.js";
import { Latest } from "./shared/api.js";
import { Board } from "./map/board.js";
import { ONE } from "./subjects/camera.js";
import { field, find, make } from "./shared/dom.js";
import { explain } from "./panel/explanation.js";
import { accept, edits, fill, listenToFields, restoreAll, showRefusal } from "./view/fields.js";
import { copyCommand, exportFigure, outdateFigure, showFigure } from "./panel/figure.js";
import { Fractal } from "./subjects/fractal.js";
import { Grid } from "./subjects/grid.js";
import { forgetAddress, writeAddress } from "./view/history.js";
import { listenToKeys } from "./view/keys.js";
import { showLegend } from "./panel/legend.js";
import { listPlaces, showCaption } from "./panel/tour.js";

/**
 * @import { Texts, View } from "./view/address.js"
 * @import { Camera } from "./subjects/camera.js"
 */

/** Milliseconds without a move, after which the address and the command follow. */
const SETTLE = 200;
/** A game on two piles opens on the bitmap of the article. */
const BITMAP = 16_000;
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
  surveyed: (surveys) => showLegend(board, surveys),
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
  writeAddress(fragment, false);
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
  if (chosen) find("explanation-title").scrollIntoView({ block: "nearest" });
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
  const subjectOf = (/** @type {View} */ { a3s, moves, colorBy }) => `${a3s} ${moves} ${colorBy}`;
  if (view && subjectOf(view) !== subjectOf(next)) showCaption("");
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
    const against = (/** @type {number} */ pane) => (view.hasDifferences && a3s[1 - pane]) || null;
    const fractals = a3s.map(
      (a3, pane) => new Fractal(a3, view.colorBy, view.hasOutlines, against(pane)),
    );
    board.show(fractals, () => ({ center: center ?? [ONE / 2n, ONE / 2n], zoom: zoom ?? 1 }));
  }
  document.title = `${board.panes.map(({ subject }) => subject.title).join(", ")} · pebbleplot`;
  fill(texts(), true);
  field("at").placeholder = moves ? "a position: 14, 11" : "a game: {86, 215, 300}";
  field("differences").disabled = view.colorBy !== "class";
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
  writeAddress(fragmentOf(texts()), true);
}

/**
 * @param {string} fragment
 * @param {boolean} isClicked If not, the address has it already.
 */
function followLink(fragment, isClicked) {
  if (!isClicked) forgetAddress();
  // The old view must not overwrite the new address.
  clearTimeout(settling);
  const given = parse(fragment);
  loads.run(
    async (signal) => {
      const link = await readLink(given, signal);
      if (!view) listenToControls();
      restoreAll();
      show(link.view, link.camera);
      showCaption(fragment);
      scrollTo(0, 0);
      find("side").scrollTo(0, 0);
      link.refusals.forEach((refusal) => showRefusal(refusal, given));
      if (!isClicked) return;
      writeAddress(fragmentOf(texts()), true);
      // Enter is now for the map, and not for the link again.
      board.panes[0].canvas.focus({ preventScroll: true });
    },
    (refusal) => showRefusal(refusal, given),
  );
}

/**
 * Takes all that was typed into the view. Whatever acts on the view waits for this.
 * @returns {Promise<boolean>} Whether nothing was refused.
 */
async function submit() {
  const taken = edits();
  if (Object.keys(taken).length > 0) followEdits(taken);
  await loads.finish();
  return Object.keys(edits()).length === 0;
}

/** @param {import("./view/fields.js").Edits} taken */
function followEdits(taken) {
  const given = texts();
  for (const [key, text] of Object.entries(taken)) {
    if (text === null) delete given[key];
    else if (key !== "at") given[key] = text;
  }
  loads.run(
    async (signal) => {
      const { view, camera } = await read(given, signal);
      const kept = withGameChosen(view);
      const there = taken.at ? await goTo(kept, taken.at, signal) : { view: kept, ...camera };
      accept(taken);
      go(there.view, { ...camera, center: there.center });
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
function stepA3(pane, by) {
  const a3s = view.a3s.map((a3, index) => (index === pane ? a3 + by : a3));
  if (view.moves || a3s[pane] < A3S[0] || a3s[pane] > A3S[1]) return;
  show(withGameChosen({ ...view, a3s }), board.rig.goal);
}

/**
 * @param {() => void} act
 * @returns {() => Promise<void>}
 */
function onceSubmitted(act) {
  return async () => void ((await submit()) && act());
}

function listenToLinks() {
  addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await submit();
    remember();
    followLink(link.getAttribute("href") ?? "", true);
  });
}

function listenToControls() {
  const buttons = {
    "a3-down": onceSubmitted(() => stepA3(0, -1n)),
    "a3-up": onceSubmitted(() => stepA3(0, 1n)),
    "b3-down": onceSubmitted(() => stepA3(1, -1n)),
    "b3-up": onceSubmitted(() => stepA3(1, 1n)),
    "zoom-in": () => submit().then(() => board.zoom(2)),
    "zoom-out": () => submit().then(() => board.zoom(1 / 2)),
    home: () => submit().then(() => go(view, {})),
    resume: () => board.work(),
    close: () => choose(null),
    copy: onceSubmitted(() => copyCommand(board)),
    png: onceSubmitted(() => exportFigure(board, "png")),
    svg: onceSubmitted(() => exportFigure(board, "svg")),
    pdf: onceSubmitted(() => exportFigure(board, "pdf")),
  };
  for (const [id, act] of Object.entries(buttons)) find(id).addEventListener("click", act);
  listenToFields(submit);
  listenToLinks();
  listenToKeys({
    ArrowLeft: () => board.step([1, 0]),
    ArrowRight: () => board.step([-1, 0]),
    ArrowUp: () => board.step([0, 1]),
    ArrowDown: () => board.step([0, -1]),
    "+": buttons["zoom-in"],
    "=": buttons["zoom-in"],
    "-": buttons["zoom-out"],
    "[": onceSubmitted(() => stepA3(view.a3s.length - 1, -1n)),
    "]": onceSubmitted(() => stepA3(view.a3s.length - 1, 1n)),
    Enter: () => board.chooseMiddle(),
    Home: buttons.home,
    Escape() {
      restoreAll();
      choose(null);
    },
  });
}

listPlaces();
// The old view may have settled, and taken the address back, before this event comes.
addEventListener("hashchange", ({ newURL }) => followLink(new URL(newURL).hash, false));
followLink(location.hash, false);
