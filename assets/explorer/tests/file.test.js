// What is particular to the one file: its workers, and where it is opened from.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir } from "node:os";
import { after, test } from "node:test";

import { COMMITTED, Explorer, FILE } from "./harness.js";
import {
  GAME_1,
  address,
  atRest,
  picture,
  press,
  setFragment,
  type,
  untilAsked,
  visit,
} from "./page.js";

const explorer = await Explorer.start();
const host = createServer((_, response) => response.end(readFileSync(new URL(FILE))));
await once(host.listen(0, "127.0.0.1"), "listening");
after(() => {
  host.close();
  return explorer.stop();
});
const onPage = explorer.testsOn(FILE);

/** Runs in the page. It keeps each worker, and each request with its reply. */
function keepWorkers() {
  Object.assign(window, { workers: [], replies: [] });
  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => {
        // What a leg plays depends on the legs before it.
        if (!this.request.includes("approach")) window.replies.push([this.request, data.body]);
        this.request = null;
      });
    }

    postMessage(message) {
      if (typeof message === "string") this.request = message;
      // This is no request, so the library panics, which is a trap.
      super.postMessage(
        window.traps > 0 && message.includes?.("tile") && window.traps-- ? "[]" : message,
      );
    }

    terminate() {
      this.isEnded = true;
      super.terminate();
    }
  };
}

for (const [name, url] of [
  ["the committed copy", COMMITTED],
  ["a copy on a static host", `http://127.0.0.1:${host.address().port}/explorer.html`],
]) {
  explorer.testsOn(url)(`${name} draws and explains`, "a3=300&at=86,215", async (page) => {
    assert.match(await page.textContent("#status"), /^Every game, from a formula/);
    assert.match(await page.textContent(".verdict"), /period is 386, which divides 86 \+ 300/);
  });
}

test("it is small, and says nothing of the machine that built it", async () => {
  for (const url of [FILE, COMMITTED]) {
    const page = readFileSync(new URL(url), "utf8");
    const packed = new Blob([Buffer.from(/id="module">([^<]*)/.exec(page)[1], "base64")]);
    const module = await new Response(
      packed.stream().pipeThrough(new DecompressionStream("gzip")),
    ).text();
    assert.ok(Buffer.byteLength(page) <= 4e6);
    assert.ok(![`${homedir()}/`, "registry/src"].some((part) => (page + module).includes(part)));
  }
});

onPage(
  "its workers answer as the server does, byte for byte",
  "a3=3",
  async (page) => {
    for (const fragment of [
      "a3=293&b3=300&differences&at=84,210",
      "a3=10^18&center=0.2763932,0.7236068&zoom=10^6&color-by=zone",
      "a3=10^18&center=0.2763932,0.7236068&zoom=10&outlines",
      "a3=700&color-by=preperiod&at=200,500",
      `${GAME_1}&zoom=1/8&contrast`,
      "moves=1,2;2,3;3,1&center=10^18,10^18&zoom=4",
      `${GAME_1}&center=90000,90000&zoom=2&at=90000,90001`,
    ]) {
      await visit(page, fragment);
      const replies = await page.evaluate(() =>
        window.replies
          .splice(0)
          .map(([request, body]) => [JSON.parse(request), new TextDecoder().decode(body)]),
      );
      assert.ok(replies.some(([[path]]) => path.endsWith("tile")));
      for (const [[path, pairs], body] of replies) {
        const address = new URL(`${path}?${new URLSearchParams(pairs)}`, explorer.url);
        assert.ok(body === (await (await fetch(address)).text()), address.href);
      }
      const other = await explorer.browser.newPage({ viewport: page.viewportSize() });
      await other.goto(`${explorer.url}#${fragment}`);
      await atRest(other);
      assert.deepEqual(await address(other), await address(page));
      await other.close();
    }
  },
  { prepare: keepWorkers },
);

onPage(
  "a worker that traps is replaced, and the view is whole",
  "a3=300",
  async (page) => {
    const whole = await picture(page);
    await page.reload();
    await visit(page, "a3=30");
    await page.evaluate(() => (window.traps = 1));
    await visit(page, "a3=301");
    assert.match(await page.textContent("#error"), /was replaced/);
    assert.match(await page.textContent("#status"), /^Every game, from a formula/);
    await page.evaluate(() => (window.traps = Infinity));
    await press(page, "#a3-down");
    assert.match(await page.textContent("#status"), /meets a fault/);
    await page.evaluate(() => (window.traps = 0));
    await press(page, "#resume");
    await press(page, "#error button");
    assert.ok((await picture(page)) === whole);
  },
  { prepare: keepWorkers },
);

onPage(
  "it uses every core, and drops the work for a view that was left",
  "a3=3",
  async (page) => {
    await setFragment(page, "moves=1,9;8,3;9,1;2,7;10,10&center=130000,130000&zoom=1/256&contrast");
    await untilAsked(page, "smooth=256");
    const busy = () => window.workers.filter((worker) => worker.request && !worker.isEnded).length;
    await page.waitForFunction(
      () => window.workers.length >= Math.min(4, navigator.hardwareConcurrency),
    );
    assert.ok((await page.evaluate(busy)) > 0);
    await visit(page, "a3=30");
    await page.waitForFunction(() =>
      window.workers.every((worker) => !worker.request || worker.isEnded),
    );
    assert.ok(await page.evaluate(() => window.workers.some((worker) => worker.isEnded)));
  },
  { prepare: keepWorkers },
);

onPage("past its limits it refuses at once", `${GAME_1}&zoom=4`, async (page) => {
  await type(page, "#at", "2e18,5");
  assert.match(await page.textContent("#at-error"), /limit/);
});

test("without scripts, it has a picture and says how to open it", async () => {
  for (const [, url] of explorer.sites) {
    const page = await explorer.browser.newPage({ javaScriptEnabled: false });
    await page.goto(url);
    assert.ok((await page.locator("#still").boundingBox()).height > 300);
    assert.match(await page.textContent("noscript p"), /open the file in a browser/);
    assert.ok(await page.isHidden("main"));
    await page.close();
  }
});

test("without WebAssembly, it says so", async () => {
  const page = await explorer.browser.newPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(FILE);
  await page.waitForSelector("#unable >> text=This page needs WebAssembly");
  assert.ok(await page.isHidden("main"));
  await page.close();
});
