// What a test does to the page, and reads from it.

import { readFileSync } from "node:fs";

export const GAME_1 = "moves=0,3;2,5;3,0;5,2;5,5";
export const GAME_2 = "moves=1,9;2,7;8,3;9,1;10,10";
/** Some legs away from the corner. */
export const FAR = `${GAME_2}&center=150000,150000&zoom=2`;
/** In a lens, where no period is certified. */
export const HARD_PAIRS = "center=1.234567e-9,0.9999999987654331&zoom=10^17&color-by=period";
/** The pixels of a canvas to the left of its map and above it. */
const MARGINS = [72, 26];
/** Milliseconds for which a button is held down. */
const PAUSE = 150;

/** Runs in the page. It lists each request in `asked`, whether for the server or for a worker. */
export function spy() {
  const { fetch } = window;
  const { postMessage } = Worker.prototype;
  window.asked = [];
  window.fetch = (address, options) => {
    window.asked.push(address);
    return fetch(address, options);
  };
  Worker.prototype.postMessage = function (message) {
    if (typeof message === "string") {
      const [path, pairs] = JSON.parse(message);
      window.asked.push(`${path}?${new URLSearchParams(pairs)}`);
    }
    postMessage.call(this, message);
  };
}

/** The requests so far for one route. */
export async function asked(page, route) {
  const all = await page.evaluate(() => window.asked);
  return all.filter((address) => address.startsWith(`/v1/${route}`));
}

export function untilAsked(page, part) {
  return page.waitForFunction((part) => window.asked.some((one) => one.includes(part)), part);
}

/** Waits until the page has done all that it will for this view, and its address has followed. */
export async function atRest(page) {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

/** As when the address is edited. It returns once the page has begun on it. */
export function setFragment(page, fragment) {
  return page.evaluate((fragment) => {
    location.hash = fragment;
    return new Promise((resolve) => addEventListener("hashchange", () => resolve()));
  }, fragment);
}

export async function visit(page, fragment) {
  await setFragment(page, fragment);
  await atRest(page);
}

export async function address(page) {
  await atRest(page);
  const fragment = await page.evaluate(() => location.hash.slice(1).replaceAll("+", "%2B"));
  return Object.fromEntries(new URLSearchParams(fragment));
}

export async function type(page, id, text) {
  await page.fill(id, text);
  await page.press(id, "Enter");
  await atRest(page);
}

/** As a hand does it: the page has time to act between down and up, and the mouse stays where it is. */
export function push(page, selector) {
  return page.click(selector, { delay: PAUSE });
}

export async function press(page, selector) {
  await push(page, selector);
  await atRest(page);
}

/** Those of these parts that are not wholly on the screen, or that something else lies over. */
export function outOfSight(page, ...selectors) {
  return page.evaluate((selectors) => {
    return selectors.filter((selector) => {
      const part = document.querySelector(selector);
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const isOnTop = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
      return !(isOnTop(top + 2) && isOnTop(bottom - 2));
    });
  }, selectors);
}

/** Runs in the page. A clipboard that, as Safari's, takes a write only within a click. */
export function strictClipboard() {
  const write = async ([item]) => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    window.copied = await (await item.getType("text/plain")).text();
  };
  Object.defineProperty(navigator, "clipboard", { value: { write } });
}

/** What a press on a button puts on that clipboard. */
export async function copied(page, selector) {
  await push(page, selector);
  await page.waitForSelector("#note >> text=Copied.");
  return page.evaluate(() => window.copied);
}

/** Points at a pixel, counted from the top left of a map, and gives what is said of it. */
export async function pointAt(page, [x, y]) {
  const box = await page.locator("#panes canvas").first().boundingBox();
  await page.mouse.move(Math.round(box.x + MARGINS[0] + x), Math.round(box.y + MARGINS[1] + y));
  return page.textContent("#pointer");
}

/** Clicks where the mouse is, on a cell that was not chosen yet. */
export async function click(page) {
  const before = await page.evaluate(() => location.hash);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForFunction((before) => location.hash !== before, before);
  await atRest(page);
}

/** The red bytes of some pixels in a row of a map. */
export function reds(page, count, pane = 0) {
  const canvas = page.locator("#panes canvas").nth(pane);
  return canvas.evaluate((canvas, count) => {
    const { data } = canvas.getContext("2d").getImageData(150, 300, count, 1);
    return [...data].filter((_, byte) => byte % 4 === 0);
  }, count);
}

export async function picture(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const canvas = page.locator("#panes canvas").first();
  return canvas.evaluate((canvas) => canvas.toDataURL());
}

/** The text of each share in a row of the legend, one for each map. */
export function shares(page, name) {
  const row = page.locator("#legend li").filter({ has: page.getByText(name, { exact: true }) });
  return row.locator("small").allTextContents();
}

/** The name of the file that a click on an export brings. */
export async function exported(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), push(page, `#${format}`)]);
  await atRest(page);
  return download.suggestedFilename();
}

/** The size of a bare PNG, and how many of its pixels differ from the map's. */
export function compareWithMap(page, path) {
  return page.evaluate(
    async ([bytes, [left, top]]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const expected = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
      const map = document.querySelector("#panes canvas").getContext("2d");
      // A cell that shows less than half is in the file, but may have no pixel on the screen.
      const differences = [0, 1, 2, 3].map((shift) => {
        const shown = map.getImageData(left - (shift & 1), top - (shift >> 1), width, height);
        const isInner = (at) =>
          at % width > 0 && at % width < width - 1 && at >= width && at < width * (height - 1);
        return new Uint32Array(shown.data.buffer).filter(
          (pixel, at) => isInner(at) && pixel !== expected[at],
        ).length;
      });
      return { width, colors: new Set(expected).size, differing: Math.min(...differences) };
    },
    [[...readFileSync(path)], MARGINS],
  );
}
