// The view as a figure: its command, its outlines, and its file.

import { Latest, Refusal, ask, askForBytes } from "../shared/api.js";
import { field, find, make, unbroken } from "../shared/dom.js";
import { cornersOf } from "../map/marks.js";

/**
 * @import { Query } from "../shared/api.js"
 * @import { Board } from "../map/board.js"
 */

const commands = new Latest(find("command"));
const outlines = new Latest(find("outlines"));
/** @type {Record<string, string>} */
const MEDIA = { png: "image/png", svg: "image/svg+xml", pdf: "application/pdf" };

/** The one that was last exported, which the command writes too. */
let format = "png";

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
  find("exports")
    .querySelectorAll(".error")
    .forEach((line) => line.remove());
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
  const marksDifferences = board.panes[0].subject.tileKeys.length > 0;
  find("unmarked").hidden = !marksDifferences;
  commands.run(
    async (signal) => {
      if (query) show((await ask("figure", [...query, ["as", format]], signal)).command, true);
      else show("Nothing to draw here.", false);
    },
    ({ message }) => show(message, false),
  );
  /** @type {(zones: import("../shared/api.js").Zone[]) => void} */
  const outline = (zones) => {
    board.panes.forEach((pane) => (pane.outlines = zones.flatMap(cornersOf)));
    board.redraw();
  };
  if (!query?.some(([key]) => key === "outlines")) return outline([]);
  outlines.run(
    async (signal) => {
      const { zones, largest } = await ask("outlines", query, signal);
      outline(zones);
      if (largest) return;
      find("note").textContent = "So many zones here are alike that larger ones may lack outlines.";
    },
    ({ message }) => (find("note").textContent = `No outlines: ${message}`),
  );
}

/**
 * Each export has a line of its own until its file has come, so several can be under way.
 * @param {Board} board
 * @param {string} wanted The format.
 */
export async function exportFigure(board, wanted) {
  format = wanted;
  showFigure(board);
  const [query, controller, begun] = [
    figureQuery(board) ?? [],
    new AbortController(),
    performance.now(),
  ];
  const text = make("span", {}, `Drawing the ${wanted.toUpperCase()}…`);
  const [bar, seconds] = [make("progress", {}), make("small", {})];
  const stop = make("button", { className: "dismiss", ariaLabel: "Stop" });
  const line = make("li", { ariaBusy: "true" }, text, bar, seconds, stop);
  stop.onclick = () => {
    controller.abort();
    line.remove();
  };
  find("exports").append(line);
  const clock = setInterval(
    () => (seconds.textContent = `${Math.round((performance.now() - begun) / 1000)} s`),
    1000,
  );
  try {
    const { name } = await ask("figure", query, controller.signal);
    const bytes = await askForBytes("figure", [...query, ["format", wanted]], controller.signal);
    const href = URL.createObjectURL(new Blob([bytes], { type: MEDIA[wanted] }));
    make("a", { href, download: `${name}.${wanted}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    line.remove();
  } catch (error) {
    if (controller.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    Object.assign(line, { ariaBusy: "false", className: "error" }).replaceChildren(
      error.message,
      stop,
    );
  } finally {
    clearInterval(clock);
  }
}

/** @param {Board} board */
export async function copyCommand(board) {
  showFigure(board);
  await commands.finish();
  try {
    await navigator.clipboard.writeText(find("command").textContent ?? "");
    find("note").textContent = "Copied.";
  } catch {
    // A page that came over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(find("command"));
    find("note").textContent = "Selected; copy it with the keyboard.";
  }
}
