// The tabs. Each comes back to its last view, and Compare puts a second map beside the one in view.

import { find } from "../shared/dom.js";
import { fragmentOf } from "./address.js";

/** @import { Texts } from "./address.js" */

/** The a₃ that were last compared. At first they are the article's. */
let compared = ["300", "293"];

/** @param {Texts} texts */
export function rememberInTabs(texts) {
  const mode = texts.moves ? "grid" : texts.b3 ? "compare" : "fractal";
  find(`tab-${mode}`).setAttribute("href", fragmentOf(texts));
  if (mode === "compare") compared = [texts.a3, texts.b3];
  if (mode !== "fractal") return;
  const b3 = compared.findLast((other) => other !== texts.a3) ?? texts.a3;
  find("tab-compare").setAttribute("href", fragmentOf({ ...texts, b3 }));
}
