// The page with a server that is slow, lost or wrong.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { after } from "node:test";

import { Explorer } from "./harness.js";
import { FAR, HARD_PAIRS, address, asked, atRest, press, setFragment, visit } from "./page.js";

const explorer = await Explorer.start();
after(() => explorer.stop());
const onPage = explorer.testsOn(explorer.url);

onPage("tiles that leave the screen are cancelled", "a3=3", async (page) => {
  await page.route(/tile\?a3=1000&/, () => {});
  const [request] = await Promise.all([page.waitForRequest(/tile/), setFragment(page, "a3=1000")]);
  const failed = page.waitForEvent("requestfailed", (other) => other === request);
  await visit(page, "a3=4");
  assert.match((await failed).failure().errorText, /ABORTED/);
});

onPage(
  "a lost server is announced, and the page goes on when it is back",
  "a3=300",
  async (page) => {
    explorer.server.kill();
    await once(explorer.server, "exit");
    await page.keyboard.press("]");
    await page.waitForSelector("#lost");
    await explorer.serve("--port", new URL(explorer.url).port);
    await atRest(page);
    assert.equal((await address(page)).a3, "301");
    assert.match(await page.textContent("#status"), /^Every game, from a formula/);
    assert.ok(await page.isHidden("#lost"));
    assert.deepEqual(readdirSync(explorer.folder), []);
  },
);

onPage("a counterexample is announced", "a3=10", async (page) => {
  // No real counterexample is known, so these are made up.
  for (const [key, claim] of [
    ["disagreements", "the formula"],
    ["exceptions", "Flammenkamp"],
  ]) {
    await page.route(/tile/, async (route) => {
      route.fulfill({ json: { ...(await (await route.fetch()).json()), [key]: [["1", "7"]] } });
    });
    await page.click("#a3-up");
    await page.waitForSelector(`#counterexample >> text=/${claim}.*pebbleplot period 1,7,1/`);
  }
});

onPage(
  "work that runs out of time stops altogether, until it is asked for",
  "a3=3",
  async (page) => {
    const json = { error: "this was stopped after 120 s", key: null };
    await page.route(/approach/, (route) => route.fulfill({ status: 422, json }));
    await visit(page, FAR);
    assert.equal(await page.textContent("#status"), json.error);
    assert.ok((await asked(page, "approach")).length <= 3);
    await page.unroute(/approach/);
    await press(page, "#resume >> text=Go on");
    await page.waitForSelector("#status >> text=Every position");
  },
);

onPage("hard pairs rest after a minute, until more is asked for", "a3=3", async (page) => {
  await page.clock.install();
  await page.route(/only=/, () => {});
  await Promise.all([page.waitForRequest(/only=/), setFragment(page, HARD_PAIRS)]);
  await page.clock.fastForward(60_000);
  await Promise.all([page.waitForRequest(/only=/), page.click("#resume >> text=Keep trying")]);
  await page.waitForSelector("#status >> text=trying the hard pairs");
});
