// What a pane shows: the fractal for one a₃, or a game on two piles.

/**
 * @import { Query } from "../shared/api.js"
 * @import { Projection } from "./camera.js"
 * @import { Lattice, Patch } from "./lattice.js"
 *
 * @typedef {object} Subject
 * @property {Query} query Names it in a request.
 * @property {Query} coloring Says what its cells show.
 * @property {Query} tileKeys What else its tiles need, which no figure has.
 * @property {boolean} hasDifferences Whether it leaves out what is the same in another map.
 * @property {string} id Differs if its tiles do.
 * @property {number} piles
 * @property {string} title
 * @property {string[]} axes
 * @property {boolean} upward Whether the second axis points up.
 * @property {bigint} unit Pebbles for each ONE.
 * @property {bigint} limit The pebbles on each axis stay below this.
 * @property {number[]} zooms The least and the greatest.
 * @property {number} notch How much one step zooms.
 * @property {number[]} efforts One for each try at a cell, if it has to be played.
 * @property {(zoom: number, side: number) => number} scale Pixels for each ONE, in a frame with this
 *   shorter side.
 * @property {(projection: Projection) => Lattice[]} lattices The sharp one, and any coarse one.
 * @property {(projection: Projection) => Lattice} figureLattice It goes by the zoom alone, and not by
 *   the size of the frame.
 * @property {(patch: Patch) => Query} window
 * @property {(lattice: Lattice) => string} shows What its palette is for.
 * @property {(lattice: Lattice, zoom: number) => Query} style The rest of a figure's keys.
 * @property {(at: bigint[]) => Query} mark Those that mark a chosen cell.
 * @property {(patch: Patch) => boolean} holds Whether it has any cell to show.
 * @property {(lattice: Lattice) => boolean} isInShares How its axes are labelled.
 * @property {(at: bigint[]) => string | null} name Of the game or position there, if there is one.
 */

export {};
