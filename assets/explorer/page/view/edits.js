// Takes what was typed into the view.

import { Refusal } from "../shared/api.js";
import { goTo, read } from "./address.js";

/**
 * @import { Camera } from "../subjects/camera.js"
 * @import { Texts, View } from "./address.js"
 * @import { Edits } from "./fields.js"
 */

/**
 * The chosen pair stays while a₃ changes, for as long as it is a game.
 * @param {View} view
 * @returns {View}
 */
export function withGameChosen(view) {
  const { moves, a3s, chosen } = view;
  return moves || !chosen || chosen.at[1] < a3s[chosen.pane] ? view : { ...view, chosen: null };
}

/**
 * The view of these `texts` after the `edits`. One that is refused holds back no other.
 * @param {Texts} texts
 * @param {Edits} edits
 * @param {AbortSignal} signal
 * @returns {Promise<{ view: View, camera: Partial<Camera>, taken: Edits, refusals: Refusal[] }>}
 */
export async function readEdits(texts, edits, signal) {
  const given = { ...texts };
  for (const [key, text] of Object.entries(edits)) {
    if (text === null) delete given[key];
    else if (key !== "at") given[key] = text;
  }
  try {
    const { view, camera } = await read(given, signal);
    const kept = withGameChosen(view);
    const there = edits.at ? await goTo(kept, edits.at, signal) : { view: kept, ...camera };
    return {
      view: there.view,
      camera: { ...camera, center: there.center },
      taken: edits,
      refusals: [],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const key = error.key === "go" ? "at" : error.key;
    if (key === null || !(key in edits)) throw error;
    const others = Object.fromEntries(Object.entries(edits).filter(([other]) => other !== key));
    const rest = await readEdits(texts, others, signal);
    return { ...rest, refusals: [error, ...rest.refusals] };
  }
}
