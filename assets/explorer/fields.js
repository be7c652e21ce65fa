// The controls that hold a key of the address, and the errors beside them.

import { field, find } from "./dom.js";

/**
 * @import { Texts } from "./address.js"
 * @import { Refusal } from "./api.js"
 */

const FIELDS = ["a3", "b3", "moves", "center", "zoom", "at", "color-by"];
const SWITCHES = ["outlines", "contrast"];

/** @type {Texts} */
let filled = {};

/**
 * @param {Texts} texts
 * @param {boolean} isFresh If not, a field keeps what was typed in it unless its key has changed.
 */
export function fill(texts, isFresh) {
  const before = filled;
  filled = { "color-by": "class", ...texts, moves: texts.moves?.replaceAll(";", " ") };
  for (const key of FIELDS.filter((key) => isFresh || filled[key] !== before[key])) {
    field(key).value = filled[key] ?? "";
    mark(key, "");
  }
  for (const key of SWITCHES) field(key).checked = key in texts;
  if (isFresh) find("error").textContent = "";
}

/**
 * @param {string} key
 * @param {string} error
 */
function mark(key, error) {
  field(key).ariaInvalid = String(error !== "");
  find(`${key}-error`).textContent = error;
}

/**
 * @param {Refusal} refusal
 * @param {Texts} texts What was refused.
 */
export function showRefusal({ key, message }, texts) {
  if (key === null || !FIELDS.includes(key)) return void (find("error").textContent = message);
  if (field(key) instanceof HTMLInputElement) field(key).value = texts[key];
  mark(key, message);
  find(`${key}-error`).scrollIntoView({ block: "nearest" });
}

/** @param {(key: string, text: string | null) => void} onChange `null` takes the key away. */
export function listenToFields(onChange) {
  for (const key of FIELDS) {
    const text = () => (key === "at" && field(key).value.trim() === "" ? null : field(key).value);
    field(key).addEventListener("change", () => onChange(key, text()));
  }
  for (const key of SWITCHES) {
    field(key).addEventListener("change", () => onChange(key, field(key).checked ? "" : null));
  }
}
