// The main uses of the explorer, which each browser runs on the server and on the one file.

import assert from "node:assert/strict";
import { join } from "node:path";

import { GAME_1, address, atRest, click, compareWithMap, picture } from "./page.js";
import { pointAt, press, shares, type, visit } from "./page.js";

export function mainJobs(explorer, onPage) {
  /** Runs the shown command, made bare by a replacement, and holds its pixels to the screen's. */
  async function assertShowsItsCommand(page, ...replacement) {
    explorer.run((await page.textContent("#command")).replace(...replacement));
    const { width, colors, differing } = await compareWithMap(page, join(explorer.folder, "a.png"));
    assert.ok(width > 800 && colors > 1);
    assert.equal(differing, 0);
  }

  onPage("it opens on the article's picture, one step from endless zoom", "", async (page) => {
    assert.deepEqual(await address(page), { a3: "300", center: "0.5,0.5", zoom: "1" });
    assert.deepEqual(await shares(page, "a₁+a₃"), ["51.6%"]);
    assert.match(await page.textContent("#about"), /Two players take turns/);
    await press(page, "#start >> text=Zoom without end");
    assert.equal((await address(page)).a3, "10^18");
  });

  onPage("the screen has the pixels of the raw map", "center=1/4,1/2&zoom=10^11", async (page) => {
    // A figure has the games of a map that is 900 pixels high.
    const { height } = await page.locator("#panes canvas").boundingBox();
    await page.setViewportSize({ width: 1300, height: 800 - height + 900 + 68 });
    await page.waitForFunction(() => document.querySelector("#panes canvas").height === 968);
    await atRest(page);
    await assertShowsItsCommand(page, "--shares", "--raw -o a.png");
  });

  onPage(
    "the screen has the pixels of the grid",
    `${GAME_1}&center=12000,12000&zoom=1`,
    async (page) => {
      for (const zoom of ["1", "1/2"]) {
        await type(page, "#zoom", zoom);
        await assertShowsItsCommand(page, /( --scale 1)? --axes/, " -o a.png");
      }
    },
  );

  onPage(
    "a single pair at 10^18 is named and explained",
    "center=0.3,0.4&zoom=10^17",
    async (page) => {
      await page.locator("#panes canvas").press("Enter");
      assert.equal((await address(page)).at, "300000000000000000,400000000000000000");
      const name = "{300000000000000001, 400000000000000002, 1000000000000000000}";
      assert.equal(await pointAt(page, [404 + 53, 320 - 106]), `${name}: the period divides a₂+a₃`);
      await click(page);
      assert.equal(await page.textContent("#explanation-title"), name);
      assert.match(
        await page.textContent("#explanation"),
        /period is 1\s400(\s000){4}\s002, which divides 400\s.* From the empty pile on.*zone \(1, 1, 3\)/,
      );
      const corners = (await page.textContent("#corners")).replaceAll("\u{a0}", "").split(" ");
      assert.deepEqual(corners.sort(), ["(1/2,1/2)", "(1/4,1/2)", "(1/4,1/4)", "(1/6,1/3)"]);
      assert.equal(await page.locator("#explanation figure canvas").count(), 2);
      await page.click("text=Show the whole zone");
      assert.equal((await address(page)).center, "0.333333,0.375");
    },
  );

  onPage("colours and outlines follow the controls", "a3=300", async (page) => {
    const pictures = new Set([await picture(page)]);
    for (const [colorBy, legend] of [
      ["zone", /\(1, 1, 1\)3\d/],
      ["preperiod", /≤ \d.*zero5\d/],
    ]) {
      await page.selectOption("#color-by", colorBy);
      assert.equal((await address(page))["color-by"], colorBy);
      assert.match(await page.textContent("#legend"), legend);
      pictures.add(await picture(page));
    }
    await press(page, "#outlines");
    assert.match(
      await page.textContent("#command"),
      /--color-by preperiod --color-range \S+ --outlines \d+$/,
    );
    assert.equal(pictures.add(await picture(page)).size, 4);
  });

  onPage("two maps move together, and a3 steps", "a3=293&b3=300", async (page) => {
    await type(page, "#center", "1/4,1/2");
    await type(page, "#zoom", "10");
    assert.match(await pointAt(page, [181, 317]), /^\{73, 14[67], 293\}.*\{75, 150, 300\}/);
    await page.click("#b3-up");
    await page.click("#a3-down");
    await page.keyboard.press("]");
    assert.deepEqual(await address(page), { a3: "292", b3: "302", center: "0.25,0.5", zoom: "10" });
    assert.match(
      await page.textContent("#command"),
      /^pebbleplot fractal 292 302 .* -o fractal-292-302-\S+png$/,
    );
  });

  onPage(
    "a typed game on two piles gives its winning moves",
    `${GAME_1}&center=9,9&zoom=32`,
    async (page) => {
      await type(page, "#moves", "A = {(1,0), (0,1), (2,2)}");
      await type(page, "#center", "1,0");
      await page.locator("#panes canvas").press("Enter");
      assert.equal((await address(page)).moves, "0,1;1,0;2,2");
      assert.match(
        await page.textContent("#explanation"),
        /\(1, 0\).*wins.*Take \(1, 0\), leaving \(0, 0\)\s*$/s,
      );
    },
  );

  onPage("an export is the file that the shown command writes", "a3=3", async (page) => {
    // Each site has its own a₃, since their downloads share a folder.
    await visit(page, `a3=${page.url().startsWith("file") ? 60 : 61}&color-by=zone`);
    for (const format of ["png", "svg", "pdf"]) {
      await press(page, `#${format}`);
      const [, written] = /wrote (.*)/.exec(explorer.run(await page.textContent("#command")));
      assert.ok(written.endsWith(`-color-by-zone.${format}`), written);
      await explorer.untilDownloaded(written);
    }
  });
}
