// The view as a figure: its command, its outlines, and its file.

import { Latest, ask, askFigure } from "./api.js";
import { field, find, make, unbroken } from "./dom.js";
import { cornersOf } from "./marks.js";

/**
 * @import { Query } from "./api.js"
 * @import { Board } from "./board.js"
 */

const commands = new Latest(find("command"));
const outlines = new Latest(find("outlines"));
const exports = new Latest(find("export-note"));

/**
 * For the very cells that are on screen. `null` if there are none.
 * @param {Board} board
 * @returns {Query | null}
 */
function figureQuery({ panes, rig }) {
  const query = panes.flatMap(({ subject, lattice, goal }) => {
    const patch = lattice.inView(goal);
    return patch ? [...subject.query, ...subject.window(patch)] : [];
  });
  if (query.length === 0) return null;
  const [{ subject, lattice }] = panes;
  query.push(...subject.coloring, ...subject.style(lattice, rig.level));
  if (panes.some(({ subject, lattice }) => subject.isInShares(lattice))) query.push(["shares", ""]);
  return query;
}

/** The view has moved, and `showFigure` will follow. */
export function outdateFigure() {
  commands.stop(true);
  outlines.stop();
  find("note").textContent = "";
}

/** @param {Board} board */
export function showFigure(board) {
  const query = figureQuery(board);
  /** @type {(text: string, isCommand: boolean) => void} */
  const show = (text, isCommand) => {
    find("command").replaceChildren(...unbroken(text));
    for (const id of ["png", "svg", "pdf", "copy"]) field(id).disabled = !isCommand;
  };
  commands.run(
    async (signal) => {
      if (query) show((await ask("figure", query, signal)).command, true);
      else show("Nothing to draw here.", false);
    },
    ({ message }) => show(message, false),
  );
  /** @type {(zones: import("./api.js").Zone[]) => void} */
  const outline = (zones) => {
    board.panes.forEach((pane) => (pane.outlines = zones.flatMap(cornersOf)));
    board.redraw();
  };
  if (!query?.some(([key]) => key === "outlines")) return outline([]);
  outlines.run(
    async (signal) => outline((await ask("outlines", query, signal)).zones),
    ({ message }) => (find("note").textContent = `No outlines: ${message}`),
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
 * @param {string} format
 */
export function exportFigure(board, format) {
  const query = figureQuery(board) ?? [];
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
    () => (find("note").textContent = "Copied."),
    () => getSelection()?.selectAllChildren(find("command")),
  );
}
