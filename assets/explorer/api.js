// The server's routes. Whole numbers that may be large come as strings.

/**
 * @typedef {[string, string | number | bigint][]} Query
 *
 * @typedef {object} Reading
 * @property {string | null} a3
 * @property {string | null} b3
 * @property {string[][] | null} moves
 * @property {string[][] | null} center
 * @property {string[] | null} zoom
 * @property {string[] | null} at
 *
 * @typedef {object} TileData
 * @property {string[]} values
 * @property {number[]} cells
 * @property {Record<string, string>} colors
 * @property {string[][]} exceptions
 * @property {string[][]} disagreements
 *
 * @typedef {{ label: string[], polygons: string[][][], share: number, closed: boolean }} Zone
 * @typedef {{ piles: string[], losing: string[][] }} Excerpt
 *
 * @typedef {object} PairReport
 * @property {string} class
 * @property {string} [class_by_formula]
 * @property {string | null} preperiod
 * @property {string | null} period
 * @property {string | null} undecided
 * @property {Zone | null} zone
 * @property {Excerpt | null} opening
 * @property {Excerpt | null} cycle
 * @property {string} command
 *
 * @typedef {object} PositionReport
 * @property {boolean} first_player_wins
 * @property {string[][]} legal_moves
 * @property {string[][]} winning_moves
 *
 * @typedef {object} Answers
 * @property {Reading} read
 * @property {TileData} tile
 * @property {PairReport | PositionReport} explain
 * @property {{ zones: Zone[] }} outlines
 * @property {{ command: string, name: string }} figure
 */

/** Why a request failed, in words for the user. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} key The key at fault, if it is one alone.
   */
  constructor(message, key = null) {
    super(message);
    this.key = key;
  }
}

/** The one refusal that trying again may mend. */
export const LOST = new Refusal("the server does not answer; is pebbleplot explore still running?");

/**
 * @template T
 * @param {keyof Answers} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function receive(route, query, signal, read) {
  const keys = new URLSearchParams(query.map(([key, value]) => [key, String(value)]));
  try {
    const response = await fetch(`/v1/${route}?${keys}`, { signal });
    if (!response.ok) {
      const { error, key } = await response.json().catch(() => ({ error: response.statusText }));
      throw new Refusal(error, key);
    }
    const answer = await read(response);
    signal.throwIfAborted();
    return answer;
  } catch (error) {
    if (error instanceof Refusal || signal.aborted) throw error;
    throw LOST;
  }
}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Route]>}
 */
export function ask(route, query, signal) {
  return receive(route, query, signal, (response) => response.json());
}

/**
 * @param {Query} query
 * @param {AbortSignal} signal
 * @returns {Promise<Blob>}
 */
export function askFigure(query, signal) {
  return receive("figure", query, signal, (response) => response.blob());
}

/** Work of which only the latest is wanted. */
export class Latest {
  #controller = new AbortController();
  done = Promise.resolve();

  /** @param {HTMLElement} element Marked as busy meanwhile. */
  constructor(element) {
    this.element = element;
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
    this.done = work(signal)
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
