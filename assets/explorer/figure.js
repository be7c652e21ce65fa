// The view as a figure: its command, its outlines, and its file.

import { Latest, ask, askFigure } from "./api.js";
import { find, make } from "./dom.js";
import { cornersOf } from "./marks.js";

/**
 * @import { View } from "./address.js"
 * @import { Query } from "./api.js"
 * @import { Board } from "./board.js"
 */

const OUTLINES = 60;
const commands = new Latest(find("command"));
const outlines = new Latest(find("outlines"));
const exports = new Latest(find("export-note"));

/**
 * For the very cells that are on screen. `null` if there are none.
 * @param {Board} board
 * @param {View} view
 * @returns {Query | null}
 */
function figureQuery({ panes }, view) {
  const query = panes.flatMap(({ subject, lattice, goal }) => {
    const patch = lattice.inView(goal);
    return patch ? [...subject.query, ...subject.window(patch)] : [];
  });
  if (query.length === 0) return null;
  const [{ subject, lattice, goal }] = panes;
  query.push(...subject.coloring);
  if (view.moves && lattice.step === 1n) query.push(["scale", Math.round(goal.scale)]);
  if (view.moves && lattice.step > 1n && view.hasContrast) query.push(["contrast", ""]);
  if (!view.moves && view.hasOutlines) query.push(["outlines", OUTLINES]);
  if (panes.some(({ subject, lattice }) => subject.isInShares(lattice))) query.push(["shares", ""]);
  return query;
}

/** The view has moved, and `showFigure` will follow. */
export function outdateFigure() {
  commands.stop(true);
  outlines.stop();
}

/**
 * @param {Board} board
 * @param {View} view
 */
export function showFigure(board, view) {
  const query = figureQuery(board, view);
  /** @type {(text: string, isCommand: boolean) => void} */
  const show = (text, isCommand) => {
    find("command").textContent = text;
    find("figure")
      .querySelectorAll("button")
      .forEach((button) => (button.disabled = !isCommand));
    find("stop-export").removeAttribute("disabled");
  };
  commands.run(
    async (signal) =>
      query
        ? show((await ask("figure", query, signal)).command, true)
        : show("Nothing to draw here.", false),
    ({ message }) => show(message, false),
  );
  outlines.run(
    async (signal) => {
      const isWanted = query && view.hasOutlines && !view.moves;
      const zones = isWanted ? (await ask("outlines", query, signal)).zones : [];
      board.panes.forEach((pane) => (pane.outlines = zones.flatMap(cornersOf)));
      board.redraw();
    },
    ({ message }) => say(`No outlines: ${message}`),
  );
}

/**
 * @param {string} text
 * @param {boolean} canStop
 */
function say(text, canStop = false) {
  find("export-note").textContent = text;
  find("stop-export").hidden = !canStop;
}

/**
 * @param {Board} board
 * @param {View} view
 * @param {string} format
 */
export function exportFigure(board, view, format) {
  const query = figureQuery(board, view) ?? [];
  say(`Drawing the ${format.toUpperCase()}…`, true);
  exports.run(
    async (signal) => {
      const download = `${(await ask("figure", query, signal)).name}.${format}`;
      const href = URL.createObjectURL(await askFigure([...query, ["format", format]], signal));
      make("a", { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      say("");
    },
    ({ message }) => say(message),
  );
}

export function stopExport() {
  exports.stop();
  say("");
}

export function copyCommand() {
  navigator.clipboard.writeText(find("command").textContent ?? "").then(
    () => say("Copied."),
    () => getSelection()?.selectAllChildren(find("command")),
  );
}
