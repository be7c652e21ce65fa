// Times jumps in a 1200 × 800 window against the command for the same pixels, and then pans at random
// to find the peak of memory. Its argument is the minutes of panning. Memory is read on Linux only.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { DESKTOP, atRest, start } from "./harness.js";

const MINUTES = Number(process.argv[2] ?? 10);
/** The last four are among the slowest of many random windows. */
const JUMPS = [
  ["0.5,0.5", "1"],
  ["0.2,0.4", "4"],
  ["0.2055518,0.4444336", "10^4"],
  ["1/4,1/2", "10^9"],
  ["0.4,0.8", "10^12"],
  ["0.35,0.7", "10^15"],
  ["0.0269,0.2224", "100"],
  ["0.3242,0.7446", "100"],
  ["0.3282,0.7067", "100"],
  ["0.3175,0.7053", "100"],
];
const STARTS = [
  "a3=10^18&center=0.27,0.6&zoom=4",
  "a3=10^18&center=0.2055518,0.4444336&zoom=10^4&color-by=zone&outlines",
  "a3=10^15+37&center=0.2,0.4&zoom=8&color-by=preperiod",
  "a3=10^18&center=0.0001,0.7&zoom=10^16",
  "a3=4096&b3=65536&center=0.2,0.6&zoom=2",
  "moves=1,9;8,3;9,1;2,7;10,10&contrast",
  "moves=3,0;0,3;2,5;5,2;5,5&center=900000,900000&zoom=1",
];

const explorer = await start("release");

async function newPage() {
  const page = await explorer.browser.newPage(DESKTOP);
  await page.goto(`${explorer.url}#a3=3`);
  await atRest(page);
  return page;
}

/** The seconds until every pixel has a colour, and until 95% are sharp and decided. */
function timeJump(fragment) {
  const [begun, progress] = [performance.now(), document.getElementById("progress")];
  const seconds = () => (performance.now() - begun) / 1000;
  location.hash = fragment;
  return new Promise((resolve) => {
    const whenCovered = () => {
      const coarse = seconds();
      const whenSharp = () => progress.value >= 0.95 && resolve([coarse, seconds()]);
      new MutationObserver(whenSharp).observe(progress, { attributeFilter: ["value"] });
    };
    document.getElementById("panes").addEventListener("covered", whenCovered, { once: true });
  });
}

async function jumps() {
  console.log("centre                zoom    coarse   95% sharp   command   ratio");
  for (const [center, zoom] of JUMPS) {
    const runs = [];
    let command;
    for (let run = 0; run < 3; run++) {
      const page = await newPage();
      runs.push(await page.evaluate(timeJump, `a3=10^18&center=${center}&zoom=${zoom}`));
      await page.waitForSelector("#command[aria-busy=false]");
      command = await page.textContent("#command");
      await page.close();
    }
    const [coarse, sharp] = [0, 1].map(
      (index) => runs.map((run) => run[index]).sort((a, b) => a - b)[1],
    );
    const begun = performance.now();
    explorer.run(`${command} -o view.png --quiet`);
    const whole = (performance.now() - begun) / 1000;
    const columns = [coarse, sharp, whole, sharp / whole].map((number) =>
      number.toFixed(2).padStart(10),
    );
    console.log(center.padEnd(22) + zoom.padEnd(5) + columns.join(""));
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

async function panning() {
  let seed = 293;
  const random = (below) => ((seed = (seed * 48271) % 2147483647) / 2147483647) * below;
  const point = () => [100 + random(700), 100 + random(550)];
  const browser = await explorer.browser.newBrowserCDPSession();
  const send = await bareTab(browser);
  const mouse = (type, [x, y], more) => send("Input.dispatchMouseEvent", { type, x, y, ...more });
  const peaks = { server: 0, page: 0, "server and page": 0, "all of Chromium": 0 };
  const views = new Set();
  const begun = performance.now();
  for (let move = 0; performance.now() - begun < MINUTES * 60_000; move++) {
    if (move % 60 === 0) {
      await send("Page.navigate", {
        url: `${explorer.url}#${STARTS[(move / 60) % STARTS.length]}`,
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
      page: tab,
      "server and page": tab + megabytes(explorer.server.pid, "status", "VmRSS"),
      "all of Chromium": sizes.reduce((sum, size) => sum + size),
    };
    for (const name in peaks) peaks[name] = Math.max(peaks[name], now[name]);
  }
  console.log(`\nPeak MB in ${MINUTES} minutes and ${views.size} views`);
  for (const name in peaks) console.log(name.padEnd(22) + peaks[name].toFixed(0).padStart(5));
}

await jumps();
if (MINUTES > 0) await panning();
await explorer.stop();
