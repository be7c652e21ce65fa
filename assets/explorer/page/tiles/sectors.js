// Tiles of two piles from afar. One map of the corner serves them all, and the slopes go on from it.

import { ask } from "../shared/api.js";
import { KEY } from "../shared/key.js";

/**
 * @import { Query, SectorReport, TileData } from "../shared/api.js"
 * @import { Patch } from "../subjects/lattice.js"
 *
 * @typedef {object} Atlas
 * @property {SectorReport} report
 * @property {number} side The pebbles up to which the cells were tested.
 * @property {number} pixels
 * @property {Int16Array} sectors For each pixel of the map, or -1 where no period holds.
 */

/** A sector has a value for each of these. The dark one comes before them all. */
const [PLAIN, HATCHED, UNTESTED, SHADES] = [0, 1, 2, 3];
/** The pixels from one line of a hatching to the next, and across each. */
const [SPACING, LINE] = [10, 2.5];
/** A hatching starts anew after so many pixels, since a double cannot count up to 10¹⁸. */
const REPEAT = 1n << 30n;

/** @type {{ game: string, atlas: Promise<Atlas>, controller: AbortController, waiting: number } | null} */
let latest = null;

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Atlas>}
 */
async function fetchAtlas(query, signal) {
  const report = await ask("sectors", [...query, ["map", ""]], signal);
  const { side, pixels, runs } = /** @type {NonNullable<SectorReport["map"]>} */ (report.map);
  const sectors = new Int16Array(pixels * pixels);
  let start = 0;
  for (const [sector, length] of runs) sectors.fill(sector ?? -1, start, (start += length));
  return { report, side, pixels, sectors };
}

/**
 * It is fetched once for all who wait, and dropped when the last of them has gone.
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Atlas>}
 */
async function atlasOf(query, signal) {
  if (latest?.game !== String(query) || latest.controller.signal.aborted) {
    const controller = new AbortController();
    latest = {
      game: String(query),
      atlas: fetchAtlas(query, controller.signal),
      controller,
      waiting: 0,
    };
  }
  const shared = latest;
  // The tiles of the next zoom come at once, so the last to leave waits a moment.
  const leave = () => setTimeout(() => --shared.waiting === 0 && shared.controller.abort());
  shared.waiting += 1;
  signal.addEventListener("abort", leave);
  try {
    return await shared.atlas;
  } catch (error) {
    shared.controller.abort();
    throw error;
  } finally {
    signal.removeEventListener("abort", leave);
  }
}

/**
 * Each value is a shade, and then what the pointer says of it.
 * @param {SectorReport} report
 * @returns {[string, string][]} The values, each with its colour.
 */
function valuesOf({ proved, sectors }) {
  /** @type {[string, string][][]} */
  const shades = sectors.map(({ name, repeats, color, pale, hatching }) => {
    const words = repeats ? `in sector ${name}` : `in ${name}, where no period was found`;
    return [
      [`${PLAIN}${words}`, color],
      [`${HATCHED}${words}`, hatching?.color ?? color],
      proved
        ? [`${UNTESTED}${words}, or on a border of it`, color]
        : [`${UNTESTED}not tested; in ${name} if the measured slopes go on`, pale],
    ];
  });
  return [[`${PLAIN}no period holds here`, KEY.dark], ...shades.flat()];
}

/**
 * @param {Patch} patch
 * @param {AbortSignal} signal
 * @returns {Promise<TileData>}
 */
export async function sectorTile(patch, signal) {
  const { report, side, pixels, sectors } = await atlasOf(patch.lattice.subject.query, signal);
  // A task of its own for each tile, so that the page goes on answering.
  await new Promise((resolve) => setTimeout(resolve));
  signal.throwIfAborted();
  const [[width, height], step] = [patch.size, Number(patch.lattice.step)];
  const [left, top] = patch.indices.map(([first]) => Number(first));
  const [across, down] = patch.indices.map(([first]) => Number(first % REPEAT));
  const cells = Array.from({ length: width * height }, (_, cell) => {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    const [x, y] = [(left + column + 0.5) * step, (top + row + 0.5) * step];
    const isTested = x < side && y < side;
    let sector = 0;
    if (isTested) {
      sector = sectors[Math.floor((y * pixels) / side) * pixels + Math.floor((x * pixels) / side)];
    } else {
      while (y > report.slopes[sector] * x) sector++;
    }
    if (sector < 0) return 0;
    const first = 1 + SHADES * sector;
    if (!isTested) return first + UNTESTED;
    const along = report.sectors[sector].hatching?.along;
    const aside = along ? (across + column) * along[1] - (down + row) * along[0] : LINE;
    return first + (aside - SPACING * Math.floor(aside / SPACING) < LINE ? HATCHED : PLAIN);
  });
  const colors = valuesOf(report);
  return {
    values: colors.map(([value]) => value),
    cells,
    colors: Object.fromEntries(colors),
    exceptions: [],
    disagreements: [],
    sectors: report,
  };
}
