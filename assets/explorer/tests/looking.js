// What the map and its legend show, on any screen.

import assert from "node:assert/strict";

import { DESKTOP, PHONE } from "./harness.js";
import { GAME_1, HARD_PAIRS, asked, atRest, click, pointAt, press, reds } from "./page.js";
import { setFragment, shares, type, untilAsked } from "./page.js";

const NARROW = { viewport: { width: 400, height: 600 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };

export function looking(onPage) {
  onPage("classes on the edge need no second pass", "center=0,1/2&zoom=10^17", async (page) => {
    const tiles = await asked(page, "tile");
    assert.match(await page.textContent("#status"), /^Every game, from a formula/);
    assert.ok(tiles.length > 0 && !tiles.some((tile) => /effort|only/.test(tile)));
  });

  onPage("undecided periods are hatched, and say why", HARD_PAIRS, async (page) => {
    assert.match(await page.textContent("#status"), /^100.0% undecided/);
    assert.match(await pointAt(page, [600, 300]), /: undecided$/);
    assert.deepEqual(new Set((await reds(page, 560)).slice(-6)), new Set([0xb4, 0xe6]));
    await click(page);
    assert.match(
      await page.textContent("#explanation-body"),
      /^The period divides .* too long to play out.*zone \(\d/,
    );
  });

  onPage("a certified period needs no play", "a3=999999999&at=1,2", async (page) => {
    assert.match(
      await page.textContent("#explanation-body"),
      /^The period is 1\s000\s000\s000, .*too long to find from which pile on/,
    );
  });

  onPage("coarse tiles come first and hard pairs last", "a3=3", async (page) => {
    await setFragment(page, "center=0.49,0.98&zoom=10&color-by=period");
    await untilAsked(page, "only=");
    const queries = (await asked(page, "tile")).map((tile) => new URLSearchParams(tile));
    const kinds = queries
      .filter((query) => query.has("effort"))
      .map((query) => `${query.get("step").length} digits, ${query.get("effort")}`);
    assert.deepEqual(kinds.filter((kind, index) => kind !== kinds[index - 1]).slice(0, 3), [
      "16 digits, 4000",
      "15 digits, 4000",
      "15 digits, 32000",
    ]);
  });

  onPage("contrast follows the view", `${GAME_1};5000,5000`, async (page) => {
    const spread = (greys) => Math.max(...greys) - Math.min(...greys);
    const plain = spread(await reds(page, 700));
    await press(page, "#contrast");
    assert.ok(plain > 0 && spread(await reds(page, 700)) > 5 * plain);
    await type(page, "#moves", "1,0");
    assert.equal(new Set(await reds(page, 700)).size, 1);
    assert.ok((await reds(page, 1)).every((red) => red > 40 && red < 215));
  });

  onPage(
    "cells are even on a screen that is scaled by 1.25",
    "moves=1,0;0,1&center=1000,500&zoom=1",
    async (page) => {
      const row = await reds(page, 900);
      assert.ok(row.slice(1).every((red, index) => red === 255 - row[index]));
    },
    { deviceScaleFactor: 1.25 },
  );

  for (const [fragment, device] of [
    ["a3=1000&b3=1001", DESKTOP],
    ["a3=293&b3=300", NARROW],
  ]) {
    onPage(
      `no class comes or goes with the step at ${fragment}`,
      fragment,
      async (page) => {
        for (const name of ["none", "all three"]) {
          const both = await shares(page, name);
          assert.ok(both.length === 2 && !both.includes(""), `${name}: ${both}`);
        }
      },
      device,
    );
  }

  onPage(
    "two maps have their own shares, differences and explanations",
    "a3=293&b3=300&at=84,210",
    async (page) => {
      assert.deepEqual(await shares(page, "a₁+a₃"), ["51.2%", "51.6%"]);
      assert.equal(await page.textContent("#matching"), "{86, 215, 300}");
      assert.equal(await page.locator(".verdict").count(), 2);
      await press(page, "#differences");
      assert.equal((await shares(page, "no match"))[1], "<0.1%");
      assert.equal((await shares(page, "the same in both"))[1], "89.5%");
    },
  );

  onPage(
    "maps whose periods lie far apart have a scale each",
    "a3=300&b3=3000&color-by=period",
    async (page) => {
      const ends = await page.locator("#legend .ends").allTextContents();
      assert.equal(new Set(ends).size, 2);
      assert.equal((await page.textContent("#command")).match(/--color-range/g).length, 2);
      assert.ok(new Set(await reds(page, 100, 1)).size > 20);
    },
  );

  onPage(
    "the legend stays in reach beside an explanation",
    "a3=300&at=86,215",
    async (page) => {
      for (const part of ["#legend", "#explanation-title"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && y + height <= 500, part);
      }
    },
    { viewport: { width: 900, height: 500 } },
  );

  for (const [name, device] of [
    ["a narrow window", NARROW],
    ["a sideways phone", SIDEWAYS],
  ]) {
    onPage(
      `${name} has all of the footer, and room for a finger`,
      "a3=10^18&b3=10^18-1",
      async (page) => {
        assert.match(await pointAt(page, [20, 110]), /000\}.*999\}/);
        const faults = await page.evaluate(() => {
          const all = (selector) =>
            [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
          const isCut = (part) =>
            part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
          const small = all("button, select, #tabs a").filter(
            (part) => Math.min(part.offsetWidth, part.offsetHeight) < 44,
          );
          return [...all("body, footer, #pointer, #work").filter(isCut), ...small].map(
            (part) => part.id || part.tagName,
          );
        });
        assert.deepEqual(faults, []);
      },
      device,
    );
  }

  onPage(
    "two maps fill a small window, and no button covers them",
    "a3=293&b3=300",
    async (page) => {
      const [map, zooms] = await Promise.all(
        ["#panes canvas >> nth=1", "#zooms"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(Math.min(map.width - 60, map.height - 68) > 200);
      assert.ok(zooms.y >= map.y + map.height);
    },
    { viewport: { width: 800, height: 600 } },
  );

  onPage(
    "no field makes a phone zoom in, however it is held",
    "a3=293&b3=300",
    async (page) => {
      const sizes = await page
        .locator("select, input:not([type])")
        .evaluateAll((fields) => fields.map((field) => getComputedStyle(field).fontSize));
      assert.deepEqual(new Set(sizes), new Set(["16px"]));
    },
    SIDEWAYS,
  );

  onPage(
    "another pixel ratio redraws the map",
    "moves=1,0;0,1&center=1000,500&zoom=1",
    async (page) => {
      const session = await page.context().newCDPSession(page);
      const before = await page.locator("#panes canvas").evaluate(({ width }) => width);
      await session.send("Emulation.setDeviceMetricsOverride", {
        ...DESKTOP.viewport,
        deviceScaleFactor: 2,
        mobile: false,
      });
      // An emulated screen tells the page only with the next change of its media.
      await session.send("Emulation.setEmulatedMedia", { media: "screen" });
      await page.waitForFunction(
        (width) => document.querySelector("#panes canvas").width === width,
        2 * before,
      );
      await atRest(page);
      const row = await reds(page, 900);
      assert.ok(row.slice(2).every((red, index) => red === 255 - row[index]));
    },
  );
}
