// What is said of a cell that was clicked.

import { Latest, ask } from "./api.js";
import { AXES, ONE } from "./camera.js";
import { find, make, penOf, unbroken } from "./dom.js";
import { swatch } from "./legend.js";
import { cornersOf } from "./marks.js";
import { fraction, grouped, rough } from "./numerals.js";
import { classOf, zoneName } from "./palette.js";

/**
 * @import { PairReport, PositionReport, Excerpt, Zone } from "./api.js"
 * @import { Board } from "./board.js"
 * @import { Camera } from "./camera.js"
 * @import { View } from "./address.js"
 */

const STRIP_PIXELS = 600;
const latest = new Latest(find("explanation"));

/**
 * @param {Board} board
 * @param {View["chosen"]} chosen
 * @param {(camera: Camera) => void} visit
 */
export function explain(board, chosen, visit) {
  latest.stop();
  board.panes.forEach((pane) => (pane.choice = null));
  board.redraw();
  find("explanation").hidden = !chosen;
  if (!chosen) return;
  const { at } = chosen;
  const [pane, body] = [board.panes[chosen.pane], find("explanation-body")];
  pane.choice = { at, polygons: [], moves: [] };
  find("explanation-title").textContent = pane.subject.name(at) ?? "No such game";
  body.replaceChildren(make("p", { className: "quiet" }, "Solving…"));
  find("side").scrollTo(0, 0);
  latest.run(
    async (signal) => {
      const report = await ask("explain", [...pane.subject.query, ["at", at.join()]], signal);
      if ("winning_moves" in report) {
        pane.choice = {
          at,
          polygons: [],
          moves: report.winning_moves.map((move) => move.map(BigInt)),
        };
        body.replaceChildren(...ofPosition(report, at));
      } else {
        pane.choice = { at, polygons: report.zone ? cornersOf(report.zone) : [], moves: [] };
        body.replaceChildren(...ofPair(report, visit));
      }
      board.redraw();
    },
    ({ message }) => body.replaceChildren(make("p", { className: "error" }, message)),
  );
}

/**
 * @param {PositionReport} report
 * @param {bigint[]} at
 * @returns {HTMLElement[]}
 */
function ofPosition({ first_player_wins: wins, legal_moves: legal, winning_moves: winning }, at) {
  const loses = legal.length > 0 ? "every move leaves a win for the other" : "there is no move";
  const verdict = wins ? "wins, by leaving a losing position" : `loses: ${loses}`;
  const moves = (wins ? winning : legal).map((move) => {
    const left = at.map((pebbles, pile) => pebbles - BigInt(move[pile]));
    return make("li", {}, `Take (${move.join(", ")}), leaving (${left.join(", ")})`);
  });
  return [make("p", {}, `The player to move ${verdict}.`), make("ul", {}, ...moves)];
}

/**
 * @param {PairReport} report
 * @param {(camera: Camera) => void} visit
 * @returns {HTMLElement[]}
 */
function ofPair(report, visit) {
  /** @type {(term: string, ...details: (Node | string)[]) => HTMLElement[]} */
  const fact = (term, ...details) => [make("dt", {}, term), make("dd", {}, ...details)];
  const { period, preperiod, zone } = report;
  const found = classOf(report.class);
  const divided = report.class === "none" ? "no sum" : found.name;
  const source = period ? "" : ", by a formula that is not peer reviewed";
  const refuted = report.class_by_formula
    ? [make("strong", { className: "error" }, ". This game is a counterexample to the formula!")]
    : [];
  const facts = [
    ...fact("Period", period ? grouped(period) : `undecided: ${report.undecided}`),
    ...fact("Preperiod", preperiod ? grouped(preperiod) : "undecided"),
    ...fact("Class", swatch(found.color), `the period divides ${divided}${source}`, ...refuted),
    ...fact("Zone", zone ? zoneName(zone.label) : "none"),
  ];
  const strips = [
    ...excerpt(report.opening, (piles) => `The first ${short(piles)} piles; white ones lose`),
    ...excerpt(report.cycle, (piles) => {
      const periods = rough(Number(piles) / Number(period));
      return `Once it repeats: ${periods} periods`;
    }),
  ];
  return [
    make("dl", {}, ...facts),
    ...(report.zone ? ofZone(report.zone, visit) : []),
    ...strips,
    make("code", {}, ...unbroken(report.command)),
  ];
}

/**
 * @param {Zone} zone
 * @param {(camera: Camera) => void} visit
 * @returns {HTMLElement[]}
 */
function ofZone(zone, visit) {
  if (zone.polygons.length === 0) {
    return [make("p", {}, "The corners of this zone have too many digits to be worked out.")];
  }
  const corners = zone.polygons.map((polygon) =>
    polygon
      .map((corner) => corner.map(BigInt))
      .map(([p, q, r]) => `(${fraction(p, r)},\u{a0}${fraction(q, r)})`)
      .join(" "),
  );
  const places = cornersOf(zone).flat();
  const ranges = AXES.map((axis) => {
    const sorted = places.map((place) => place[axis]).sort((one, other) => Number(one - other));
    return [sorted[0], sorted[sorted.length - 1]];
  });
  const camera = {
    center: ranges.map(([low, high]) => (low + high) / 2n),
    zoom: (0.8 * Number(ONE)) / Math.max(...ranges.map(([low, high]) => Number(high - low))),
  };
  const share = zone.share < 1e-5 ? rough(zone.share) : `${rough(100 * zone.share)}%`;
  const text =
    `In this polygon, and for every a₃, the losing piles close into a walk that shows which sums ` +
    `the period divides. The zone is named for how that walk winds, and the class changes only ` +
    `across three straight lines. ` +
    `It covers ${zone.closed ? "" : "at least "}${share} of the triangle. Its corners, in shares of a₃: `;
  return [
    make("p", {}, text, make("span", { id: "corners" }, corners.join("; "))),
    make("button", { onclick: () => visit(camera) }, "Show the whole zone"),
  ];
}

/**
 * @param {Excerpt | null} excerpt
 * @param {(piles: bigint) => string} describe
 * @returns {HTMLElement[]}
 */
function excerpt(excerpt, describe) {
  if (!excerpt) return [];
  const [first, end] = excerpt.piles.map(BigInt);
  const caption = describe(end - first);
  const canvas = make("canvas", {
    width: STRIP_PIXELS,
    height: 1,
    role: "img",
    ariaLabel: caption,
  });
  const pen = penOf(canvas);
  pen.fillRect(0, 0, STRIP_PIXELS, 1);
  pen.fillStyle = "#ffffff";
  for (const piles of excerpt.losing) {
    const [left, right] = piles.map((pile) =>
      Number(((BigInt(pile) - first) * BigInt(STRIP_PIXELS)) / (end - first)),
    );
    pen.fillRect(left, 0, Math.max(1, right - left), 1);
  }
  return [make("figure", {}, make("figcaption", {}, caption), canvas)];
}

/**
 * @param {bigint} number
 * @returns {string}
 */
function short(number) {
  return number < 1e9 ? grouped(number) : rough(Number(number));
}
