// Copies text that may not be there yet.

import { find, make } from "../shared/dom.js";

/**
 * It must be called within the click: Safari refuses a write that comes after anything was awaited.
 * @param {Promise<string | null>} coming `null` copies nothing.
 */
export async function copy(coming) {
  const note = find("note");
  note.textContent = "";
  const blob = coming.then((text) =>
    text === null ? Promise.reject() : new Blob([text], { type: "text/plain" }),
  );
  blob.catch(() => {});
  try {
    if (window.ClipboardItem) {
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    } else await navigator.clipboard.writeText(await (await blob).text());
    if ((await coming) !== null) note.textContent = "Copied.";
  } catch {
    // A page that came over plain HTTP has no clipboard.
    const text = await coming;
    if (text === null) return;
    const line = make("code", {}, text);
    note.replaceChildren("Copy this, which is selected:", line);
    getSelection()?.selectAllChildren(line);
  }
}
