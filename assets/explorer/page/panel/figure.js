// The view as a figure: its command, its outlines, and its file.

import { Latest, Refusal, ask, askForBytes } from "../shared/api.js";
import { field, find, make, unbroken } from "../shared/dom.js";
import { copy } from "./clipboard.js";
import { cornersOf } from "../map/marks.js";

/**
 * @import { Query } from "../shared/api.js"
 * @import { Board } from "../map/board.js"
 * @import { View } from "../view/address.js"
 */

const commands = new Latest(find("command"));
const outlines = new Latest(find("outlines"));
/** @type {Record<string, string>} */
const MEDIA = { png: "image/png", svg: "image/svg+xml", pdf: "application/pdf" };

/** The one that was last exported, which the command writes too. */
let format = "png";

/**
 * The part of the plane that is on screen, at a detail that goes by the zoom alone. `null` if it has
 * no cells.
 * @param {Board} board
 * @returns {Query | null}
 */
function windowQuery({ panes, rig }) {
  const maps = panes.flatMap(({ subject, goal }) => {
    const patch = subject.figureLattice(goal).inView(goal);
    return patch ? { subject, patch } : [];
  });
  if (maps.length === 0) return null;
  const query = maps.flatMap(({ subject, patch }) => [...subject.query, ...subject.window(patch)]);
  const [{ subject, patch }] = maps;
  query.push(...subject.coloring, ...subject.style(patch.lattice, rig.level));
  if (maps.some(({ subject, patch }) => subject.isInShares(patch.lattice)))
    query.push(["shares", ""]);
  if (maps.length > 1 && subject.hasDifferences) query.push(["differences", ""]);
  return query;
}

/**
 * With the view's mark and its scale of colours. Until that is known, the figure fits its own.
 * @param {Board} board
 * @param {View["chosen"]} chosen
 * @returns {Query | null}
 */
function figureQuery(board, chosen) {
  const query = windowQuery(board);
  if (chosen && board.panes[0].palette.shows !== "sector")
    query?.push(...board.panes[chosen.pane].subject.mark(chosen.at));
  const ranges = board.panes.flatMap(({ palette: { hasLengths, scale } }) =>
    hasLengths && scale && board.hasOwnScale ? scale.marks.join("..").replaceAll("+", "") : [],
  );
  for (const range of new Set(ranges)) query?.push(["color-range", range]);
  return query;
}

/** The view has moved, and `showCommand` and `showOutlines` will follow. */
export function outdateFigure() {
  commands.stop(true);
  outlines.stop();
  find("exports")
    .querySelectorAll(".error")
    .forEach((line) => line.remove());
  find("note").textContent = "";
}

/**
 * @param {Board} board
 * @param {View["chosen"]} chosen
 */
export function showCommand(board, chosen) {
  const query = figureQuery(board, chosen);
  /** @type {(text: string, isCommand: boolean) => void} */
  const show = (text, isCommand) => {
    find("command").replaceChildren(...unbroken(text));
    for (const id of ["png", "svg", "pdf", "copy"]) field(id).disabled = !isCommand;
  };
  find("cornered").hidden = board.panes[0].palette.shows !== "sector";
  commands.run(
    async (signal) => {
      if (query) show((await ask("figure", [...query, ["as", format]], signal)).command, true);
      else show("Nothing to draw here.", false);
    },
    ({ message }) => show(message, false),
  );
}

/** @param {Board} board */
export function showOutlines(board) {
  const query = windowQuery(board)?.filter(([key]) => key !== "differences");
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
 * @param {View["chosen"]} chosen
 * @param {string} wanted The format.
 */
export async function exportFigure(board, chosen, wanted) {
  format = wanted;
  showCommand(board, chosen);
  const [query, controller, begun] = [
    figureQuery(board, chosen) ?? [],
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
    find(wanted).focus();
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

/** @param {Promise<boolean>} isReady Whether the command has been asked for, and nothing refused. */
export function copyCommand(isReady) {
  const command = async () => {
    if (!(await isReady)) return null;
    await commands.finish();
    return field("copy").disabled ? null : find("command").textContent;
  };
  copy(command());
}
