// Fetches the tiles in view, the most useful first, and keeps the latest.

import { Refusal, ask } from "../shared/api.js";
import { sectorTile } from "./sectors.js";
import { Tile } from "./tile.js";
import { AT_ONCE } from "../shared/transport.js";
import { approach } from "../shared/way.js";

/**
 * @import { TileData } from "../shared/api.js"
 * @import { Patch } from "../subjects/lattice.js"
 *
 * @typedef {{ sharp: Patch[], coarse: Patch[] }} Demand
 * @typedef {{ patch: Patch, rank: number }} Task
 */

/** The ranks of tasks. Each later try at hard pairs has one more. */
const [COARSE, SHARP, HARD] = [0, 1, 2];
const BYTES = 24e6;

export class Tiles {
  /**
   * The one seen longest ago comes first.
   * @type {Map<string, Tile>}
   */
  #kept = new Map();
  /** @type {Map<string, { rank: number, controller: AbortController }>} */
  #running = new Map();
  /** @type {Demand[]} */
  #demands = [];
  #triesHarder = true;
  /** Whether nothing is fetched until tiles are wanted again. */
  isStopped = false;
  /** @type {Map<string, Refusal>} */
  #refused = new Map();
  /**
   * A played game that refutes Flammenkamp's conjecture, or else only the formula.
   * @type {{ moves: string[], dividesNoSum: boolean } | null}
   */
  counterexample = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /**
   * @param {Patch} patch
   * @returns {Tile | undefined}
   */
  get(patch) {
    return this.#kept.get(patch.id);
  }

  /** @returns {Tile[]} */
  all() {
    return [...this.#kept.values()];
  }

  /** @param {Demand[]} demands One for each pane. */
  want(demands) {
    this.#demands = demands;
    this.#triesHarder = true;
    this.isStopped = false;
    this.#refused.clear();
    for (const tile of this.#wanted().flatMap((patch) => this.get(patch) ?? [])) {
      this.#kept.delete(tile.patch.id);
      this.#kept.set(tile.patch.id, tile);
    }
    this.#dispatch();
  }

  /** Leaves the hard pairs alone until tiles are wanted again. */
  rest() {
    this.#triesHarder = false;
    this.#dispatch();
    this.onChange();
  }

  stop() {
    this.isStopped = true;
    this.#dispatch();
    this.onChange();
  }

  /** @returns {Refusal | null} Why some tile in view has not come. */
  get refusal() {
    return this.#refused.values().next().value ?? null;
  }

  /** @returns {boolean} */
  get isBusy() {
    return this.#running.size > 0;
  }

  /** @returns {boolean} */
  get hasHardPairs() {
    return this.#demands.some(({ sharp }) => sharp.some((patch) => this.get(patch)?.nextTry()));
  }

  /** @returns {Patch[]} */
  #wanted() {
    return this.#demands.flatMap(({ sharp, coarse }) => [...coarse, ...sharp]);
  }

  /** @returns {Task[]} */
  #tasks() {
    if (this.isStopped) return [];
    const tasks = this.#demands.flatMap(({ sharp, coarse }) => {
      const missing = sharp.filter((patch) => !this.get(patch));
      // A few new tiles at an edge come as soon as coarse ones would.
      const rough = missing.length > sharp.length / 4 ? coarse : [];
      const hard = this.#triesHarder ? sharp.flatMap((patch) => this.get(patch) ?? []) : [];
      return [
        ...rough.filter((patch) => !this.get(patch)).map((patch) => ({ patch, rank: COARSE })),
        ...missing.map((patch) => ({ patch, rank: SHARP })),
        ...hard
          .filter((tile) => tile.nextTry())
          .map(({ patch, round }) => ({ patch, rank: SHARP + round })),
      ];
    });
    return tasks.sort((one, other) => one.rank - other.rank);
  }

  #dispatch() {
    const tasks = this.#tasks().filter(({ patch }) => !this.#refused.has(patch.id));
    const ids = new Set(tasks.map(({ patch }) => patch.id));
    const first = tasks.find(({ patch }) => !this.#running.has(patch.id));
    for (const [id, { rank, controller }] of this.#running) {
      if (ids.has(id) && !(first && first.rank < HARD && rank >= HARD)) continue;
      controller.abort();
      this.#running.delete(id);
    }
    for (const task of tasks.filter(({ rank }) => rank === COARSE || tasks[0].rank > COARSE)) {
      // Hard pairs need memory, and go alone.
      const room = task.rank < HARD ? AT_ONCE : 1;
      if (this.#running.size < room && !this.#running.has(task.patch.id)) this.#run(task);
    }
  }

  /** @param {Task} task */
  async #run({ patch, rank }) {
    const [controller, tile] = [new AbortController(), this.get(patch)];
    this.#running.set(patch.id, { rank, controller });
    try {
      const data = await fetchTile(patch, tile, controller.signal);
      if (tile) tile.learn(data);
      else this.#keep(new Tile(patch, data));
      const [pair] = [...data.exceptions, ...data.disagreements];
      if (pair && !this.counterexample?.dividesNoSum) {
        const moves = [...pair, String(patch.lattice.subject.unit)];
        this.counterexample = { moves, dividesNoSum: data.exceptions.length > 0 };
      }
    } catch (error) {
      if (controller.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.#refused.set(patch.id, error);
      // The other tiles would take as long.
      this.isStopped ||= error.isLate;
    }
    this.#running.delete(patch.id);
    this.#dispatch();
    this.onChange();
  }

  /** @param {Tile} tile */
  #keep(tile) {
    this.#kept.set(tile.patch.id, tile);
    const wanted = new Set(this.#wanted().map((patch) => patch.id));
    let bytes = this.all().reduce((sum, tile) => sum + tile.bytes, 0);
    for (const [id, old] of this.#kept) {
      if (bytes <= BYTES) break;
      if (wanted.has(id)) continue;
      bytes -= old.bytes;
      old.discard();
      this.#kept.delete(id);
    }
  }
}

/**
 * For a whole patch, or for the next try at its `tile`.
 * @param {Patch} patch
 * @param {Tile | undefined} tile
 * @param {AbortSignal} signal
 * @returns {Promise<TileData>}
 */
async function fetchTile(patch, tile, signal) {
  const { subject } = patch.lattice;
  if (subject.shows(patch.lattice) === "sector") return sectorTile(patch, signal);
  const query = [
    ...subject.query,
    ...subject.coloring,
    ...subject.tileKeys,
    ...subject.window(patch),
  ];
  const again = tile?.nextTry();
  if (again) query.push(["effort", again.effort], ["only", again.cells.join()]);
  else if (subject.efforts.length > 0) query.push(["effort", subject.efforts[0]]);
  await approach(query, signal);
  return ask("tile", query, signal);
}
