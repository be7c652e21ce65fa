// Takes the place of `shared/transport.js` in the one file: requests go to workers, not to a server.

import { showNotice } from "../page/shared/dom.js";
import { isFar as liesFar } from "../page/shared/far.js";
import { Thread } from "./thread.js";

/**
 * @import { Reply } from "../page/shared/transport.js"
 *
 * @typedef {object} Task
 * @property {string} request
 * @property {boolean} isTile
 * @property {boolean} isLeg Of the way to a far window, which must not lose its checkpoints.
 * @property {boolean} isFar Whether the way to a window of two piles is most of its work.
 * @property {boolean} [hasFailed] Whether it has cost a worker already.
 * @property {AbortSignal} signal
 * @property {(reply: Reply) => void} resolve
 */

const CORES = Math.max(1, navigator.hardwareConcurrency || 2);
/** A worker that has grown past so many bytes is replaced. The first also keeps checkpoints. */
const [MOST_BYTES, MOST_FOR_FIRST] = [Math.min(64e6, 160e6 / CORES) + 8e6, 140e6];
/** Milliseconds for which work that is no longer wanted may go on, since a new worker costs too. */
const [GRACE, GRACE_IF_FAR] = [100, 10_000];
const LONGEST = 120_000;

/** One more than the threads, so that none waits for the page. */
export const AT_ONCE = CORES + 1;

/** The last two take no tiles, so that a click or an export never waits for them. */
const threads = Array.from({ length: CORES + 2 }, () => new Thread());
/** @type {Task[]} */
let waiting = [];

/**
 * @param {string} path
 * @param {string[][]} pairs
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export function send(path, pairs, signal) {
  const [isTile, isLeg] = [path.endsWith("tile"), path.endsWith("approach")];
  const isFar = /tile|explain|approach/.test(path) && liesFar(Object.fromEntries(pairs));
  const request = JSON.stringify([path, pairs]);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    waiting.push({ request, isTile, isLeg, isFar, signal, resolve });
    dispatch();
  });
}

function dispatch() {
  waiting = waiting.filter((task) => {
    if (task.signal.aborted) return false;
    // Each worker has its own checkpoints, so only one goes the long ways.
    const able = task.isFar ? 1 : task.isTile ? CORES : threads.length;
    const thread = threads.slice(0, able).find(({ isBusy }) => !isBusy);
    if (thread) run(thread, task);
    return !thread;
  });
}

/**
 * @param {Thread} thread
 * @param {Task} task
 */
async function run(thread, task) {
  const { request, isLeg, isFar, signal, resolve } = task;
  thread.isBusy = true;
  let isLate = false;
  const giveUp = () => {
    isLate = true;
    thread.end();
  };
  const timers = [setTimeout(giveUp, LONGEST)];
  const drop = () => timers.push(setTimeout(() => thread.end(), isFar ? GRACE_IF_FAR : GRACE));
  signal.addEventListener("abort", drop);
  const answer = await thread.ask(request);
  signal.removeEventListener("abort", drop);
  timers.forEach(clearTimeout);
  const most = thread === threads[0] ? MOST_FOR_FIRST : MOST_BYTES;
  if (answer && answer.bytes > most && !isLeg) thread.end();
  thread.isBusy = false;
  if (answer) resolve({ isRefusal: answer.status >= 400, body: answer.body });
  else if (isLate) resolve({ ...refusal("this was stopped after two minutes"), isLate });
  else if (!signal.aborted) {
    showNotice("A worker ran out of memory or met a fault, and was replaced.");
    if (task.hasFailed) resolve(refusal("this needs more memory than there is, or meets a fault"));
    else waiting.unshift({ ...task, hasFailed: true });
  }
  dispatch();
}

/**
 * @param {string} error
 * @returns {Reply}
 */
function refusal(error) {
  const body = new TextEncoder().encode(JSON.stringify({ error, key: null })).buffer;
  return { isRefusal: true, body };
}
