// A worker, as something that answers a request or fails.

import { find } from "../page/shared/dom.js";
import { MODULE } from "./module.js";

/** @typedef {{ status: number, body: ArrayBuffer, bytes: number }} Answer With the worker's memory. */

const SCRIPT = URL.createObjectURL(
  new Blob([find("worker").textContent ?? ""], { type: "text/javascript" }),
);

export class Thread {
  /** @type {Worker | null} Started when it is needed. */
  #worker = null;
  /** @type {(answer: Answer | null) => void} */
  #settle = () => {};
  isBusy = false;

  /**
   * @param {string} request
   * @returns {Promise<Answer | null>} `null` if the worker trapped, or was ended.
   */
  ask(request) {
    if (!this.#worker) {
      this.#worker = new Worker(SCRIPT);
      this.#worker.onmessage = ({ data }) => this.#settle(data);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        this.end();
      };
      this.#worker.postMessage(MODULE);
    }
    this.#worker.postMessage(request);
    return new Promise((resolve) => (this.#settle = resolve));
  }

  /** The only way to stop its work, or to get its memory back. The next request starts another. */
  end() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#settle(null);
  }
}
