// Times the one file against the server, in a 1200 × 800 window, finds the longest task of the main thread
// in a larger one, and then pans each at random to find its peak of memory. Its argument is the minutes of panning for each. Memory is read on Linux only.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { DESKTOP, Explorer } from "./harness.js";
import { atRest, setFragment } from "./page.js";

const MINUTES = Number(process.argv[2] ?? 10);
const GAME_2 = "moves=1,9;8,3;9,1;2,7;10,10";
const JUMPS = {
  "classes, 300": "a3=300",
  "classes, 10^18": "a3=10^18",
  "classes, zoom 10^4": "a3=10^18&center=0.2055518,0.4444336&zoom=10^4",
  "classes, on the line": "a3=10^18&center=0.2763932,0.7236068&zoom=10^9",
  "classes, on the edge": "a3=10^18&center=0,0.4&zoom=10^15",
  "zones, the gasket": "a3=10^18&center=0.36,0.6&zoom=4&color-by=zone",
  "preperiods, 1000": "a3=1000&color-by=preperiod",
  "periods, 10^15+37": "a3=10^15+37&center=0.35,0.45&zoom=8&color-by=period",
  "two piles, 16,000": `${GAME_2}&contrast`,
  "two piles, sectors": GAME_2,
  "two piles, 10^18 out": `${GAME_2}&center=10^18,10^17&zoom=1`,
  "two piles, 10^5 out": `${GAME_2}&center=10^5,10^5&zoom=1`,
  "two piles, 10^6 out": `${GAME_2}&center=10^6,10^6&zoom=2`,
};
/** Those with the most different values on the screen, and an ordinary one of each kind. */
const CROWDED = {
  "classes, 10^18": "a3=10^18",
  "zones, on the line": "a3=10^18&center=0.2718281828,0.7281718172&zoom=10^12&color-by=zone",
  "zones, two maps": "a3=10^18&b3=10^17&center=0.0001,0.7&zoom=10^6&color-by=zone&outlines",
  "periods, 10^15+37": "a3=10^15+37&center=0.35,0.45&zoom=8&color-by=period",
  "preperiods, two maps": "a3=300&b3=3000&color-by=preperiod",
  "two piles, 16,000": `${GAME_2}&contrast`,
  "two piles, sectors": GAME_2,
  "two piles, cells": `${GAME_2}&center=9000,9000&zoom=1`,
};
const STARTS = [
  "a3=10^18&center=0.27,0.6&zoom=4",
  "a3=10^18&center=0.2055518,0.4444336&zoom=10^4&color-by=zone&outlines",
  "a3=10^15+37&center=0.2,0.4&zoom=8&color-by=preperiod",
  "a3=10^18&center=0.0001,0.7&zoom=10^16",
  "a3=4096&b3=65536&center=0.2,0.6&zoom=2",
  "moves=1,9;8,3;9,1;2,7;10,10&contrast",
  "moves=3,0;0,3;2,5;5,2;5,5&center=900000,900000&zoom=1",
];

const explorer = await Explorer.start({ profile: "release" });

/** Runs in the page. The seconds from its opening until every pixel has a colour. */
function timeOpening() {
  window.opening = new Promise((resolve) =>
    addEventListener("covered", () => resolve(performance.now() / 1000), { capture: true }),
  );
}

/** Runs in the page. The seconds until 95% of the new view are sharp and decided. */
function timeJump(fragment) {
  const [begun, progress] = [performance.now(), document.getElementById("progress")];
  location.hash = fragment;
  return new Promise((resolve) => {
    const whenSharp = () => progress.value >= 0.95 && resolve((performance.now() - begun) / 1000);
    new MutationObserver(whenSharp).observe(progress, { attributeFilter: ["value"] });
  });
}

/** The median of three fresh tabs, for each site. With no `fragment`, it is the opening. */
async function time(fragment) {
  const runs = { server: [], file: [] };
  for (let run = 0; run < 3; run++) {
    // A new server, as a new tab, has no rows kept.
    explorer.server.kill();
    await explorer.serve();
    for (const [site, url] of explorer.sites) {
      const page = await explorer.browser.newPage(DESKTOP);
      await page.addInitScript(timeOpening);
      await page.goto(fragment ? `${url}#a3=3` : url);
      await atRest(page);
      runs[site].push(await page.evaluate(fragment ? timeJump : () => window.opening, fragment));
      await page.close();
    }
  }
  return Object.values(runs).map((seconds) => seconds.sort((one, other) => one - other)[1]);
}

async function jumps() {
  console.log("seconds                   server      file     ratio");
  for (const [name, fragment] of [["the first picture"], ...Object.entries(JUMPS)]) {
    const [server, file] = await time(fragment);
    const columns = [server, file, file / server].map((number) => number.toFixed(2).padStart(10));
    console.log(name.padEnd(22) + columns.join(""));
  }
}

/**
 * The milliseconds of the main thread's longest task while a view comes, is dragged, and is zoomed: by
 * the clock, and of its own work, which other programs on the machine do not add to.
 */
async function longestTask(url, fragment) {
  const page = await explorer.browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const rest = () => Promise.race([atRest(page).catch(() => {}), setTimeout(8000)]);
  await page.goto(`${url}#a3=3`);
  await atRest(page);
  await explorer.browser.startTracing(page, { categories: ["devtools.timeline", "toplevel"] });
  await setFragment(page, fragment);
  await rest();
  await page.mouse.move(600, 500);
  await page.mouse.down();
  await page.mouse.move(400, 350, { steps: 30 });
  await page.mouse.up();
  await page.keyboard.press("+");
  await rest();
  const { traceEvents } = JSON.parse(await explorer.browser.stopTracing());
  await page.close();
  // Only the main thread draws frames.
  const { pid, tid } = traceEvents.find(({ name }) => name === "FireAnimationFrame");
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
  return ["dur", "tdur"].map(
    (key) => events.reduce((most, event) => Math.max(most, event[key] ?? 0), 0) / 1000,
  );
}

async function tasks() {
  console.log("\nlongest task, ms          server  its work      file  its work");
  for (const [name, fragment] of Object.entries(CROWDED)) {
    let line = name.padEnd(22);
    for (const [, url] of explorer.sites) {
      for (const time of await longestTask(url, fragment)) line += time.toFixed(0).padStart(10);
    }
    console.log(line);
  }
}

function megabytes(pid, file, name) {
  const text = readFileSync(`/proc/${pid}/${file}`, "utf8");
  return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(text)[1]) * 0.001024;
}

/** A tab that Playwright does not watch, since that keeps up to 200 MB of responses in it. */
async function bareTab(browser) {
  const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId, flatten: false });
  let id = 0;
  const send = async (method, params) => {
    const reply = once(browser, "Target.receivedMessageFromTarget");
    const message = JSON.stringify({ id: ++id, method, params });
    await browser.send("Target.sendMessageToTarget", { sessionId, message });
    const [{ message: answer }] = await reply;
    return JSON.parse(answer).result;
  };
  const { viewport } = DESKTOP;
  await send("Emulation.setDeviceMetricsOverride", {
    ...viewport,
    deviceScaleFactor: 1,
    mobile: false,
  });
  return send;
}

async function panning(site, url) {
  let seed = 293;
  const random = (below) => ((seed = (seed * 48271) % 2147483647) / 2147483647) * below;
  const point = () => [100 + random(700), 100 + random(550)];
  const browser = await explorer.browser.newBrowserCDPSession();
  const send = await bareTab(browser);
  const mouse = (type, [x, y], more) => send("Input.dispatchMouseEvent", { type, x, y, ...more });
  const peaks = { server: 0, tab: 0, "all of Chromium": 0 };
  const views = new Set();
  const begun = performance.now();
  for (let move = 0; performance.now() - begun < MINUTES * 60_000; move++) {
    if (move % 60 === 0) {
      await send("Page.navigate", {
        url: `${url}#${STARTS[(move / 60) % STARTS.length]}`,
      });
    }
    const [from, to] = [point(), point()];
    if (random(1) < 0.3) {
      await mouse("mouseWheel", from, { deltaX: 0, deltaY: random(1) < 0.55 ? -100 : 100 });
    } else {
      await mouse("mousePressed", from, { button: "left" });
      for (let step = 1; step <= 6; step++) {
        const between = from.map((pixel, axis) => pixel + ((to[axis] - pixel) * step) / 6);
        await mouse("mouseMoved", between, { button: "left" });
      }
      await mouse("mouseReleased", to, { button: "left" });
    }
    await setTimeout(random(800));
    views.add((await send("Runtime.evaluate", { expression: "location.hash" })).result.value);

    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const sizes = processInfo.map(({ id }) => megabytes(id, "smaps_rollup", "Pss"));
    const tab = Math.max(...sizes.filter((_, index) => processInfo[index].type === "renderer"));
    const now = {
      server: megabytes(explorer.server.pid, "status", "VmHWM"),
      tab,
      "all of Chromium": sizes.reduce((sum, size) => sum + size),
    };
    for (const name in peaks) peaks[name] = Math.max(peaks[name], now[name]);
  }
  console.log(`\nPeak MB on the ${site}, in ${MINUTES} minutes and ${views.size} views`);
  for (const name in peaks) console.log(name.padEnd(22) + peaks[name].toFixed(0).padStart(5));
  await send("Page.navigate", { url: "about:blank" });
}

await jumps();
await tasks();
for (const site of MINUTES > 0 ? explorer.sites : []) await panning(...site);
await explorer.stop();
