// Unpacks the library, which the file holds gzipped and in base 64.

import { find } from "../page/shared/dom.js";

/** @returns {Promise<WebAssembly.Module>} */
async function unpack() {
  const text = atob(find("module").textContent ?? "");
  find("module").remove();
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export const MODULE = await unpack().catch(() => {
  document.body.dataset.mode = "unable";
  find("unable").textContent =
    "This page needs WebAssembly, which this browser lacks or has turned off; " +
    "any Chrome, Edge, Firefox or Safari from 2024 on will do.";
  // Nothing else can start.
  return /** @type {Promise<never>} */ (new Promise(() => {}));
});
