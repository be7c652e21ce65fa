// One thread of the explorer's one file. It gets the compiled module, and then a request at a time.

/**
 * @typedef {object} Exports Those of `lib.rs`.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} pebbleplot_room
 * @property {() => number} pebbleplot_answer
 * @property {() => number} pebbleplot_reply
 * @property {() => number} pebbleplot_length
 */

/** @type {Promise<Exports>} */
let ready;

/** @param {MessageEvent<WebAssembly.Module | string>} event */
self.onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    ready = WebAssembly.instantiate(data).then(({ exports }) => /** @type {any} */ (exports));
    return;
  }
  try {
    const [rust, request] = [await ready, new TextEncoder().encode(data)];
    // Any call may move the memory, so each view is made after it.
    const room = rust.pebbleplot_room(request.length);
    new Uint8Array(rust.memory.buffer).set(request, room);
    const status = rust.pebbleplot_answer();
    const start = rust.pebbleplot_reply();
    const body = rust.memory.buffer.slice(start, start + rust.pebbleplot_length());
    postMessage({ status, body, bytes: rust.memory.buffer.byteLength }, { transfer: [body] });
  } catch (error) {
    // Running out of memory is a trap too.
    reportError(error);
  }
};
