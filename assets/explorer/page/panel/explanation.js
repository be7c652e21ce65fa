// Asks about a cell that was clicked, and about the matching game of a second map.

import { Latest, ask } from "../shared/api.js";
import { find, make } from "../shared/dom.js";
import { approach } from "../shared/way.js";
import { cornersOf } from "../map/marks.js";
import { ofPair, ofPosition } from "./prose.js";

/**
 * @import { View } from "../view/address.js"
 * @import { Query } from "../shared/api.js"
 * @import { Board } from "../map/board.js"
 * @import { Camera } from "../subjects/camera.js"
 * @import { Pane } from "../map/pane.js"
 */

const latest = new Latest(find("explanation"));

/** Says which cell of which subjects the card is about. */
let shown = "";
/** Whether that cell was in view when it was last looked for. */
let wasInView = false;

/** @returns {boolean} */
function isSolving() {
  return find("explanation").ariaBusy === "true";
}

/**
 * Whether the view has left a cell before its answer came, which is then no longer wanted.
 * @param {Board} board
 * @param {View["chosen"]} chosen
 * @returns {boolean}
 */
export function isLeftBehind(board, chosen) {
  const was = wasInView;
  wasInView = !!chosen && board.panes[chosen.pane].hasInView(chosen.at);
  return was && !wasInView && isSolving();
}

/** The next `explain` goes on with it. */
export function stopExplaining() {
  if (!isSolving()) return;
  latest.stop();
  shown = "";
  find("explanation-body").replaceChildren(make("p", { className: "quiet" }, "Stopped."));
}

/**
 * @param {Board} board
 * @param {View["chosen"]} chosen
 * @param {(camera: Camera) => void} visit
 */
export function explain(board, chosen, visit) {
  const about = `${board.panes.map(({ subject }) => subject.id)} ${chosen?.pane} ${chosen?.at}`;
  if (about === shown) return;
  shown = about;
  wasInView = !!chosen && board.panes[chosen.pane].hasInView(chosen.at);
  latest.stop();
  board.panes.forEach((pane) => (pane.choice = null));
  board.redraw();
  find("explanation").hidden = !chosen;
  if (!chosen) return;
  const [pane, other] = [board.panes[chosen.pane], board.panes[1 - chosen.pane]];
  const body = find("explanation-body");
  pane.choice = { at: chosen.at, polygons: [], moves: [] };
  find("explanation-title").textContent = pane.subject.name(chosen.at) ?? "No such game";
  body.replaceChildren(make("p", { className: "quiet" }, "Solving…"));

  /** @type {(pane: Pane, at: bigint[], more: Query, signal: AbortSignal) => Promise<{ parts: HTMLElement[][], matching: string[] | null }>} */
  const solve = async (pane, at, more, signal) => {
    await approach([...pane.subject.query, ["origin", at.join()], ["size", "1x1"]], signal);
    const report = await ask(
      "explain",
      [...pane.subject.query, ["at", at.join()], ...more],
      signal,
    );
    board.redraw();
    if ("winning_moves" in report) {
      pane.choice = {
        at,
        polygons: [],
        moves: report.winning_moves.map((move) => move.map(BigInt)),
      };
      return { parts: [ofPosition(report, at), []], matching: null };
    }
    pane.choice = { at, polygons: report.zone ? cornersOf(report.zone) : [], moves: [] };
    const hasItsColor = pane.palette.shows === "class" && !pane.subject.hasDifferences;
    const parts = ofPair(report, [...at, pane.subject.unit], hasItsColor, visit);
    return { parts, matching: report.matching };
  };
  latest.run(
    async (signal) => {
      const { parts, matching } = await solve(
        pane,
        chosen.at,
        other ? [["against", other.subject.unit]] : [],
        signal,
      );
      body.replaceChildren(...parts.flat());
      if (!other) return;
      if (!matching) return body.append(make("p", {}, "No game of the other map lies here."));
      const at = matching.map(BigInt);
      const [verdict] = (await solve(other, at, [], signal)).parts;
      parts[1][0].before(
        make("h2", { id: "matching" }, other.subject.name(at) ?? ""),
        ...verdict,
        make("h2", {}, `More on ${pane.subject.name(chosen.at)}`),
      );
    },
    ({ message }) => {
      shown = "";
      body.replaceChildren(make("p", { className: "error" }, message));
    },
  );
}
