// What is said of a game or a position, in words.

import { AXES, ONE } from "../subjects/camera.js";
import { make, penOf, unbroken } from "../shared/dom.js";
import { swatch } from "./legend.js";
import { cornersOf } from "../map/marks.js";
import { fraction, grouped, rough } from "../shared/numerals.js";
import { classOf, zoneName } from "../tiles/palette.js";

/**
 * @import { Excerpt, PairReport, PositionReport, Zone } from "../shared/api.js"
 * @import { Camera } from "../subjects/camera.js"
 */

const EXCERPT_PIXELS = 600;

/**
 * @param {PositionReport} report
 * @param {bigint[]} at
 * @returns {HTMLElement[]}
 */
export function ofPosition(
  { first_player_wins: wins, legal_moves: legal, winning_moves: winning },
  at,
) {
  const loses = legal.length > 0 ? "every move leaves a win for the other" : "there is no move";
  const verdict = wins ? "wins, by leaving a losing position" : `loses: ${loses}`;
  const moves = (wins ? winning : legal).map((move) => {
    const left = at.map((pebbles, pile) => pebbles - BigInt(move[pile]));
    return make("li", {}, `Take (${move.join(", ")}), leaving (${left.join(", ")})`);
  });
  return [make("p", {}, `The player to move ${verdict}.`), make("ul", {}, ...moves)];
}

/**
 * As in "86 + 300".
 * @param {string} name Of a class.
 * @param {bigint[]} moves
 * @returns {string}
 */
function sumsOf(name, moves) {
  const names = { none: [], all: ["12", "13", "23"] }[name] ?? name.split("+");
  const sums = names.map((sum) =>
    [...sum].map((move) => grouped(moves[Number(move) - 1])).join(" + "),
  );
  return sums.length > 0 ? new Intl.ListFormat("en").format(sums) : "no sum of two moves";
}

/**
 * @param {PairReport} report
 * @param {bigint[]} moves
 * @param {boolean} hasItsColor Whether the map shows it in the colour of its class.
 * @param {(camera: Camera) => void} visit
 * @returns {HTMLElement[][]} The verdict, and then the details.
 */
export function ofPair(report, moves, hasItsColor, visit) {
  const { period, preperiod, zone } = report;
  const [{ color, name }, sums] = [classOf(report.class), sumsOf(report.class, moves)];
  const verdict = period
    ? `The period is ${grouped(period)}, which divides ${sums}. `
    : `The period divides ${sums}. Which divisor it is, no theorem here tells, and the game is too long to play out. `;
  const hue = hasItsColor ? ["In the legend, that is ", swatch(color), `“${name}”. `] : [];
  const start = preperiod === "0" ? "the empty pile" : `pile ${grouped(preperiod ?? 0)}`;
  const repeat = !period
    ? ""
    : preperiod
      ? `From ${start} on, wins and losses repeat every ${grouped(period)} piles.`
      : `Wins and losses repeat every ${grouped(period)} piles in the end; the game is too long to find from which pile on.`;
  const refuted = report.disagrees
    ? [
        make(
          "strong",
          { className: "error" },
          " Play and the formula disagree here: a fault of the program!",
        ),
      ]
    : [];
  // Less than two periods would show nothing that repeats.
  const [first, end] = (report.cycle?.piles ?? []).map(BigInt);
  const cycle = period && report.cycle && end - first >= 2n * BigInt(period) ? report.cycle : null;
  return [
    [make("p", { className: "verdict" }, verdict, ...hue, repeat, ...refuted)],
    [
      ...ofExcerpt(report.opening, (piles) => `The first ${short(piles)} piles; white ones lose`),
      ...ofExcerpt(cycle, () => "Once it repeats: one period, and the same again", "twice"),
      ...(zone ? ofZone(zone, visit) : []),
      make("code", {}, ...unbroken(report.command)),
    ],
  ];
}

/**
 * @param {Zone} zone
 * @param {(camera: Camera) => void} visit
 * @returns {HTMLElement[]}
 */
function ofZone(zone, visit) {
  const meaning =
    `This zone is named after the point where the three moves are in the ratio ${zone.label.join("\u{a0}:\u{a0}")}. ` +
    "Three straight lines through that point cut it into wedges, and within a wedge all periods divide the same sum.";
  if (zone.polygons.length === 0) {
    return [
      make(
        "p",
        {},
        `It lies in the zone ${zoneName(zone.label)}, whose corners have too many digits to be worked out. ${meaning}`,
      ),
    ];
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
    `It is the same polygon for every a₃, and covers ${zone.closed ? "" : "at least "}${share} ` +
    "of the triangle. Its corners, in shares of a₃, are ";
  return [
    make("p", {}, `It lies in the zone ${zoneName(zone.label)}, outlined in red. ${meaning}`),
    make("p", {}, text, make("span", { id: "corners" }, corners.join("; ")), "."),
    make("button", { onclick: () => visit(camera) }, "Show the whole zone"),
  ];
}

/**
 * @param {Excerpt | null} excerpt
 * @param {(piles: bigint) => string} describe
 * @param {string} className
 * @returns {HTMLElement[]}
 */
function ofExcerpt(excerpt, describe, className = "") {
  if (!excerpt) return [];
  const [first, end] = excerpt.piles.map(BigInt);
  const caption = describe(end - first);
  const canvas = make("canvas", {
    width: EXCERPT_PIXELS,
    height: 1,
    role: "img",
    ariaLabel: caption,
  });
  const pen = penOf(canvas);
  pen.fillRect(0, 0, EXCERPT_PIXELS, 1);
  pen.fillStyle = "#ffffff";
  for (const piles of excerpt.losing) {
    const [left, right] = piles.map((pile) =>
      Number(((BigInt(pile) - first) * BigInt(EXCERPT_PIXELS)) / (end - first)),
    );
    pen.fillRect(left, 0, Math.max(1, right - left), 1);
  }
  return [make("figure", { className }, make("figcaption", {}, caption), canvas)];
}

/**
 * @param {bigint} number
 * @returns {string}
 */
function short(number) {
  return number < 1e9 ? grouped(number) : rough(Number(number));
}
