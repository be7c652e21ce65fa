// The controls that hold a key of the address, what was typed in them, and the errors beside them.

import { field, find, showMessage, showNotice } from "../shared/dom.js";

/**
 * @import { Texts } from "./address.js"
 * @import { Refusal } from "../shared/api.js"
 *
 * @typedef {Record<string, string | null>} Edits `null` takes a key away.
 */

const FIELDS = ["a3", "b3", "moves", "center", "zoom", "at", "color-by"];
const SWITCHES = ["outlines", "contrast", "differences"];

/** @type {Texts} What the view has. */
let filled = {};
/** @type {Set<string>} The controls that have something else. */
const edited = new Set();

/**
 * @param {string} key
 * @returns {string | null}
 */
function textOf(key) {
  if (SWITCHES.includes(key)) return field(key).checked ? "" : null;
  return key === "at" && field(key).value.trim() === "" ? null : field(key).value;
}

/** @returns {Edits} All that was typed or chosen, with Enter or without, and is not yet in the view. */
export function edits() {
  return Object.fromEntries([...edited].map((key) => [key, textOf(key)]));
}

/** @param {Edits} taken These are in the view now, unless more was typed since. */
export function accept(taken) {
  for (const key in taken) if (textOf(key) === taken[key]) edited.delete(key);
}

/** @param {string} key */
function restore(key) {
  edited.delete(key);
  if (SWITCHES.includes(key)) return void (field(key).checked = key in filled);
  field(key).value = filled[key] ?? "";
  mark(key, "");
}

/** Puts back what the view has, and takes every error away. */
export function restoreAll() {
  [...FIELDS, ...SWITCHES].forEach(restore);
  showNotice("");
}

/**
 * A field keeps what was typed in it, unless the camera has changed its key.
 * @param {Texts} texts
 * @param {boolean} isFresh Whether it is another view, and not only another camera.
 */
export function fill(texts, isFresh) {
  const before = filled;
  filled = { "color-by": "class", ...texts, moves: texts.moves?.replaceAll(";", " ") };
  const isDue = (/** @type {string} */ key) =>
    isFresh ? !edited.has(key) : filled[key] !== before[key];
  [...FIELDS, ...SWITCHES].filter(isDue).forEach(restore);
  if (isFresh) showNotice("");
}

/**
 * @param {string} key
 * @param {string} error
 */
function mark(key, error) {
  field(key).ariaInvalid = String(error !== "");
  showMessage(`${key}-error`, error, () => {
    restore(key);
    field(key).focus();
  });
}

/**
 * @param {Refusal} refusal
 * @param {Texts} texts What was refused.
 */
export function showRefusal({ key, message }, texts) {
  [...SWITCHES, "color-by"].filter((key) => edited.has(key)).forEach(restore);
  const id = key === "go" ? "at" : key;
  if (key === null || id === null || !FIELDS.includes(id)) return showNotice(message);
  if (field(id) instanceof HTMLInputElement && !edited.has(id)) field(id).value = texts[key];
  // Text that stays in its field is refused again with each change to another.
  if (find(`${id}-error`).textContent === message) return;
  mark(id, message);
  find(`${id}-error`).scrollIntoView({ block: "nearest" });
}

/**
 * A press on a button takes the focus from a field. What was typed there may move the button, so it
 * has to wait until the press is over.
 * @param {() => void} act
 * @returns {() => void}
 */
function afterAnyPress(act) {
  let [isPressed, isDue] = [false, false];
  addEventListener("pointerdown", () => (isPressed = true), { capture: true });
  for (const end of ["pointerup", "pointercancel", "keydown"]) {
    const release = () => {
      if (isDue) setTimeout(act);
      isPressed = isDue = false;
    };
    addEventListener(end, release, { capture: true });
  }
  return () => (isPressed ? (isDue = true) : act());
}

/** @param {() => void} submit */
export function listenToFields(submit) {
  const submitText = afterAnyPress(submit);
  for (const key of [...FIELDS, ...SWITCHES]) {
    field(key).addEventListener("input", () => {
      edited.add(key);
      if (FIELDS.includes(key)) mark(key, "");
    });
    field(key).addEventListener("change", field(key).type === "text" ? submitText : submit);
    field(key).addEventListener("keydown", (event) => {
      if (event.key === "Escape") restore(key);
      if (event.key !== "Enter") return;
      // The same text counts again, as the view may have moved since.
      edited.add(key);
      submit();
    });
  }
}
