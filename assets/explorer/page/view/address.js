// What is on screen, as the fragment of an address. Links must keep working in later releases.

import { Refusal, ask } from "../shared/api.js";
import { DIGITS, ONE, clamp } from "../subjects/camera.js";
import { decimal, typed } from "../shared/numerals.js";

/**
 * @import { Query } from "../shared/api.js"
 * @import { Camera } from "../subjects/camera.js"
 *
 * @typedef {Record<string, string>} Texts The keys of a fragment, each with its text as typed.
 *
 * @typedef {object} View All but the camera.
 * @property {bigint[]} a3s One or two, unless there are `moves`.
 * @property {bigint[][] | null} moves
 * @property {boolean} isSearchable Whether the moves are small enough to search for sectors.
 * @property {string} colorBy
 * @property {boolean} hasOutlines
 * @property {boolean} hasContrast
 * @property {boolean} hasDifferences
 * @property {string | null} place The named place whose caption is shown.
 * @property {{ pane: number, at: bigint[] } | null} chosen
 */

const COLORINGS = ["class", "zone", "period", "preperiod"];
/** @type {Texts} */
const DEFAULTS = { a3: "10^18", b3: "300", moves: "3,0;0,3;2,5;5,2;5,5" };
/** A fragment with none of these opens on the picture of the article. */
const VIEW_KEYS = ["a3", "b3", "moves", "center", "zoom", "at", "color-by", "outlines"];
const OPENING = "300";
/** The most digits that the notation takes, but for a 0 before the point. */
const DECIMALS = 19;

/**
 * Unlike a query, it keeps the + of 10^15+37.
 * @param {string} fragment
 * @returns {Texts}
 */
export function parse(fragment) {
  const keys = new URLSearchParams(fragment.replace(/^#/, "").replaceAll("+", "%2B"));
  return VIEW_KEYS.some((key) => keys.has(key)) ? Object.fromEntries(keys) : { a3: OPENING };
}

/**
 * @param {Texts} texts As `spell` gives them, which needs no escapes.
 * @returns {string}
 */
export function fragmentOf(texts) {
  const keys = Object.entries(texts).map(([key, text]) => (text ? `${key}=${text}` : key));
  return `#${keys.join("&")}`;
}

/**
 * Keys that it does not know are passed over, since a later release may have written them.
 * @param {Texts} texts
 * @param {AbortSignal} signal
 * @returns {Promise<{ view: View, camera: Partial<Camera> }>}
 */
export async function read(texts, signal) {
  const { "color-by": colorBy = "class" } = texts;
  if (!COLORINGS.includes(colorBy)) {
    throw new Refusal(`'${colorBy}' is nothing to colour by; choose from the list`, "color-by");
  }
  const all = "moves" in texts ? texts : { a3: DEFAULTS.a3, ...texts };
  const keys = [...("moves" in texts ? ["moves"] : ["a3", "b3"]), "center", "zoom", "at"];
  /** @type {Query} */
  const query = Object.entries(all).filter(([key]) => keys.includes(key));
  const { a3, b3, moves, searchable, center, zoom, at } = await ask("read", query, signal);
  const view = {
    a3s: [a3, b3].flatMap((text) => (text ? [BigInt(text)] : [])),
    moves: moves && moves.map((move) => move.map(BigInt)),
    isSearchable: !!searchable,
    colorBy,
    hasOutlines: "outlines" in texts,
    hasContrast: "contrast" in texts,
    hasDifferences: "differences" in texts,
    place: texts.place ?? null,
    chosen: at && { pane: Number(b3 !== null && texts.in === "b3"), at: at.map(BigInt) },
  };
  const camera = {
    center: center?.map(([over, under]) => (BigInt(over) * ONE) / BigInt(under)),
    zoom: zoom ? Number(zoom[0]) / Number(zoom[1]) : undefined,
  };
  return { view, camera };
}

/**
 * The view with the game or position that was typed, `go`, chosen and in the middle. A game of three
 * moves brings its own a₃.
 * @param {View} view
 * @param {string} go
 * @param {AbortSignal} signal
 * @returns {Promise<{ view: View, center: bigint[] }>}
 */
export async function goTo(view, go, signal) {
  const { a3s, moves } = view;
  let pane = view.chosen?.pane ?? 0;
  /** @type {Query} */
  const query = [moves ? ["moves", moves.join(";")] : ["a3", a3s[pane]], ["go", go]];
  const [x, y, a3] = ((await ask("read", query, signal)).go ?? []).map(BigInt);
  if (a3s[pane] !== a3 && a3s.includes(a3)) pane = a3s.indexOf(a3);
  return {
    view: {
      ...view,
      a3s: moves ? a3s : a3s.with(pane, a3),
      place: null,
      chosen: { pane, at: [x, y] },
    },
    center: [x, y].map((pebbles) => (pebbles * ONE) / (a3 ?? 1n)),
  };
}

/**
 * The same as `read`, but a key that is refused costs no more than itself.
 * @param {Texts} texts
 * @param {AbortSignal} signal
 * @returns {Promise<{ view: View, camera: Partial<Camera>, refusals: Refusal[] }>}
 */
export async function readLink(texts, signal) {
  try {
    return { ...(await read(texts, signal)), refusals: [] };
  } catch (error) {
    if (!(error instanceof Refusal) || error.key === null) throw error;
    const mended = { ...texts, [error.key]: DEFAULTS[error.key] };
    if (!mended[error.key]) delete mended[error.key];
    const link = await readLink(mended, signal);
    return { ...link, refusals: [error, ...link.refusals] };
  }
}

/**
 * @param {View} view
 * @param {Camera} camera
 * @param {number} scale Pixels for each ONE, which sets the digits of the centre.
 * @returns {Texts}
 */
export function spell(view, camera, scale) {
  const { a3s, moves, colorBy, hasOutlines, hasContrast, hasDifferences, chosen } = view;
  const spelt = (/** @type {bigint} */ place) => {
    const room = DECIMALS - (moves ? String(place / ONE).length : 0);
    // One that was typed or linked keeps its digits, which a deeper zoom will need.
    if (place % 10n ** BigInt(DIGITS - room) === 0n) return decimal(place, DIGITS);
    const digits = clamp(Math.ceil(Math.log10(scale)) + 2, 0, room);
    const unit = 10n ** BigInt(DIGITS - digits);
    return decimal((place + unit / 2n) / unit, digits);
  };
  const { center, zoom } = camera;
  const texts = {
    a3: !moves && typed(a3s[0]),
    b3: a3s.length > 1 && typed(a3s[1]),
    moves: moves?.join(";") ?? false,
    center: center.map(spelt).join(),
    zoom: zoom < 1e6 ? String(zoom) : zoom.toExponential().replace("+", ""),
    "color-by": !moves && colorBy !== "class" && colorBy,
    outlines: !moves && hasOutlines && "",
    contrast: !!moves && hasContrast && "",
    differences: a3s.length > 1 && hasDifferences && "",
    at: chosen?.at.join() ?? false,
    in: chosen?.pane === 1 && "b3",
    place: view.place ?? false,
  };
  return Object.fromEntries(
    Object.entries(texts).flatMap(([key, text]) => (typeof text === "string" ? [[key, text]] : [])),
  );
}
