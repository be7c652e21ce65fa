// The library's routes. Whole numbers that may be large come as strings.

import { send } from "./transport.js";

/**
 * @typedef {[string, string | number | bigint][]} Query
 *
 * @typedef {object} Reading
 * @property {string | null} a3
 * @property {string | null} b3
 * @property {string[][] | null} moves
 * @property {boolean | null} searchable
 * @property {string[][] | null} center
 * @property {string[] | null} zoom
 * @property {string[] | null} at
 * @property {string[] | null} go
 *
 * @typedef {object} TileData
 * @property {string[]} values
 * @property {number[]} cells
 * @property {Record<string, string>} colors
 * @property {string[][]} exceptions
 * @property {string[][]} disagreements
 * @property {SectorReport} [sectors] If the page made the tile from them.
 *
 * @typedef {{ label: string[], polygons: string[][][], share: number, closed: boolean }} Zone
 * @typedef {{ piles: string[], losing: string[][] }} Excerpt
 *
 * @typedef {object} PairReport
 * @property {string} class
 * @property {boolean} disagrees
 * @property {string | null} preperiod
 * @property {string | null} period
 * @property {string | null} undecided
 * @property {Zone | null} zone
 * @property {Excerpt | null} opening
 * @property {Excerpt | null} cycle
 * @property {string} command
 * @property {string[] | null} matching
 *
 * @typedef {object} PositionReport
 * @property {boolean} first_player_wins
 * @property {string[][]} legal_moves
 * @property {string[][]} winning_moves
 *
 * @typedef {object} SectorLook
 * @property {string} name
 * @property {boolean} repeats
 * @property {string} color
 * @property {string} pale
 * @property {{ along: number[], color: string } | null} hatching
 *
 * @typedef {object} SectorReport
 * @property {boolean} proved
 * @property {SectorLook[]} sectors
 * @property {number[]} slopes
 * @property {{ text: string, sector: number | null }[]} legend
 * @property {string} caption
 * @property {{ side: number, pixels: number, runs: [number | null, number][] } | null} map
 *
 * @typedef {object} Answers
 * @property {Reading} read
 * @property {TileData} tile
 * @property {{ rows: number, arrived: boolean }} approach
 * @property {PairReport | PositionReport} explain
 * @property {SectorReport} sectors
 * @property {{ zones: Zone[], largest: boolean }} outlines
 * @property {{ command: string, name: string }} figure
 */

/** Why a request failed, in words for the user. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} key The key at fault, if it is one alone.
   * @param {boolean} isLate Whether the work ran out of time.
   */
  constructor(message, key = null, isLate = false) {
    super(message);
    this.key = key;
    this.isLate = isLate;
  }
}

/**
 * With the names of the moves as the page writes them, but in what it quotes.
 * @param {string} message
 * @returns {string}
 */
function reworded(message) {
  return message.replace(/'[^']*'|\b[aA]([123])\b/g, (found, digit) =>
    digit ? `a${"₁₂₃"[digit - 1]}` : found,
  );
}

/**
 * @param {ArrayBuffer} body
 * @returns {any}
 */
export function parsed(body) {
  return JSON.parse(new TextDecoder().decode(body));
}

/**
 * @param {keyof Answers} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<ArrayBuffer>}
 */
export async function askForBytes(route, query, signal) {
  const pairs = query.map(([key, value]) => [key, String(value)]);
  const { isRefusal, isLate, body } = await send(`/v1/${route}`, pairs, signal);
  signal.throwIfAborted();
  if (!isRefusal) return body;
  const { error, key } = parsed(body);
  throw new Refusal(reworded(error), key, isLate);
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, query, signal) {
  const body = await askForBytes(route, query, signal);
  signal.throwIfAborted();
  return parsed(body);
}

/** Work of which only the latest is wanted. */
export class Latest {
  #controller = new AbortController();
  #done = Promise.resolve();

  /** @param {HTMLElement} element Marked as busy meanwhile. */
  constructor(element) {
    this.element = element;
  }

  /** Waits for the latest work, even if that is replaced meanwhile. */
  async finish() {
    for (let done; done !== this.#done;) await (done = this.#done);
  }

  /** @param {boolean} isMoreToCome */
  stop(isMoreToCome = false) {
    this.#controller.abort();
    this.element.ariaBusy = String(isMoreToCome);
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {(refusal: Refusal) => void} onRefusal
   */
  run(work, onRefusal) {
    this.stop(true);
    const { signal } = (this.#controller = new AbortController());
    this.#done = work(signal)
      .catch((error) => {
        if (signal.aborted) return;
        if (!(error instanceof Refusal)) throw error;
        onRefusal(error);
      })
      .then(() => {
        if (!signal.aborted) this.element.ariaBusy = "false";
      });
  }
}
