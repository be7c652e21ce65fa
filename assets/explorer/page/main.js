// Joins the address, the controls and the board.

import { fragmentOf, parse, readLink, spell } from "./view/address.js";
import { Latest } from "./shared/api.js";
import { Board } from "./map/board.js";
import { ONE } from "./subjects/camera.js";
import { field, find, make } from "./shared/dom.js";
import { copy } from "./panel/clipboard.js";
import { readEdits, withGameChosen } from "./view/edits.js";
import { explain, isLeftBehind, stopExplaining } from "./panel/explanation.js";
import { accept, edits, fill, listenToFields, restoreAll, showRefusal } from "./view/fields.js";
import {
  copyCommand,
  exportFigure,
  outdateFigure,
  showCommand,
  showOutlines,
} from "./panel/figure.js";
import { Fractal } from "./subjects/fractal.js";
import { Grid } from "./subjects/grid.js";
import { forgetAddress, writeAddress } from "./view/history.js";
import { listenToKeys } from "./view/keys.js";
import { showLegend } from "./panel/legend.js";
import { showStatus } from "./panel/status.js";
import { rememberInTabs } from "./view/tabs.js";
import { listPlaces, showCaption } from "./panel/tour.js";
import { showVerdict } from "./panel/verdict.js";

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
  rescaled: () => settling || showCommand(board, view.chosen),
  surveyed(surveys) {
    showLegend(board.panes, surveys);
    showStatus(board, surveys);
  },
  chose: (pane, at) => choose(at && { pane, at }),
  pointed: (lines) =>
    find("pointer").replaceChildren(...lines.map((line) => make("div", {}, line))),
});

/** @returns {Texts} */
function texts() {
  return spell(view, board.rig.goal, board.panes[0].goal.scale);
}

/** Writes the view into the address, and into the tabs. */
function remember() {
  writeAddress(fragmentOf(texts()), false);
  rememberInTabs(texts());
}

function cancelSettling() {
  clearTimeout(settling);
  settling = 0;
}

function settle() {
  cancelSettling();
  if (isLeftBehind(board, view.chosen)) return choose(null);
  remember();
  fill(texts(), false);
  showCommand(board, view.chosen);
  showOutlines(board);
}

/** @param {string} id Of a card, which is scrolled into sight beside the map or below it. */
function reveal(id) {
  if (!find(id).hidden) find(id).firstElementChild?.scrollIntoView({ block: "nearest" });
}

/** @param {View["chosen"]} chosen */
function choose(chosen) {
  // A card that closes would take the focus with it.
  if (!chosen && find("explanation").contains(document.activeElement)) {
    board.panes[view.chosen?.pane ?? 0].canvas.focus({ preventScroll: true });
  }
  view.chosen = chosen;
  explain(board, chosen, showZone);
  reveal("explanation");
  find("note").textContent = "";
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
    board.show([new Grid(moves, view.hasContrast, view.isSearchable)], (sides) => {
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
  showVerdict(moves);
  view.place = showCaption(texts());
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
  if (isLeftBehind(board, view.chosen)) choose(null);
}

/**
 * @param {string} fragment
 * @param {boolean} isClicked If not, the address has it already.
 */
function followLink(fragment, isClicked) {
  if (!isClicked) forgetAddress();
  // The old view must not overwrite the new address.
  cancelSettling();
  const given = parse(fragment);
  loads.run(
    async (signal) => {
      const link = await readLink(given, signal);
      if (!view) listenToControls();
      restoreAll();
      show(link.view, link.camera);
      find("side").scrollTo(0, 0);
      scrollTo(0, 0);
      reveal(view.place ? "place" : "explanation");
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

/** @param {import("./view/fields.js").Edits} typed */
function followEdits(typed) {
  const given = texts();
  find("note").textContent = "";
  loads.run(
    async (signal) => {
      const { view, camera, taken, refusals } = await readEdits(given, typed, signal);
      accept(taken);
      if (Object.keys(taken).length > 0) go(view, camera);
      if (taken.at) {
        // A phone's keyboard would lie over the answer.
        if (matchMedia("(pointer: coarse)").matches) field("at").blur();
        reveal("explanation");
      }
      refusals.forEach((refusal) => showRefusal(refusal, given));
    },
    (refusal) => showRefusal(refusal, given),
  );
}

/**
 * @param {number} pane
 * @param {bigint} by
 */
async function stepA3(pane, by) {
  await submit();
  if (`${"ab"[pane]}3` in edits()) return;
  const a3s = view.a3s.map((a3, index) => (index === pane ? a3 + by : a3));
  if (view.moves || a3s[pane] < A3S[0] || a3s[pane] > A3S[1]) return;
  go(withGameChosen({ ...view, a3s }), board.rig.goal);
}

function goHome() {
  go({ ...view, place: null }, {});
}

function stopOrGoOn() {
  if (board.tiles.isBusy) {
    board.tiles.stop();
    return stopExplaining();
  }
  board.work();
  explain(board, view.chosen, showZone);
}

/** @returns {Promise<boolean>} Whether all that was typed is in the view, its address and its command. */
async function catchUp() {
  const isTaken = await submit();
  if (isTaken) settle();
  return isTaken;
}

/** @param {string} format */
async function save(format) {
  if (await submit()) exportFigure(board, view.chosen, format);
}

/** @returns {Promise<string | null>} */
async function linkToView() {
  return (await catchUp()) ? new URL(fragmentOf(texts()), location.href).href : null;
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
    "a3-down": () => stepA3(0, -1n),
    "a3-up": () => stepA3(0, 1n),
    "b3-down": () => stepA3(1, -1n),
    "b3-up": () => stepA3(1, 1n),
    "zoom-in": () => submit().then(() => board.zoom(2)),
    "zoom-out": () => submit().then(() => board.zoom(1 / 2)),
    home: () => submit().then(goHome),
    resume: stopOrGoOn,
    close: () => choose(null),
    copy: () => copyCommand(catchUp()),
    link: () => copy(linkToView()),
    print: () => catchUp().then((isTaken) => isTaken && print()),
    png: () => save("png"),
    svg: () => save("svg"),
    pdf: () => save("pdf"),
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
    "[": () => stepA3(view.a3s.length - 1, -1n),
    "]": () => stepA3(view.a3s.length - 1, 1n),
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
