// What can be taken away: figures, commands, links and prints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { address, atRest, copied, exported, press, push, strictClipboard, visit } from "./page.js";

export function taking(explorer, onPage) {
  /** The SVG that a command draws. */
  function drawn(command) {
    explorer.run(`${command.replace(/ -o \S+$/, "")} -o a.svg`);
    return readFileSync(join(explorer.folder, "a.svg"), "utf8");
  }

  onPage(
    "an export has the differences, the ring and every game, from a small window too",
    "a3=293&b3=300&at=86,215&in=b3",
    async (page) => {
      await press(page, "#differences");
      const command = await page.textContent("#command");
      assert.match(
        command,
        /^pebbleplot compare 293 300 .* --step 1 --differences --mark 86,215,300$/,
      );
      const [, written] = /wrote (.*)/.exec(explorer.run(command));
      assert.equal(`output/${await exported(page, "png")}`, written);
      await explorer.untilDownloaded(written);
    },
    { viewport: { width: 800, height: 600 } },
  );

  onPage("the detail of a figure does not follow the window", "a3=10^6&zoom=4", async (page) => {
    const step = async () => /--step \d+/.exec(await page.textContent("#command"))[0];
    const [before, command] = [await step(), await page.textContent("#command")];
    await page.setViewportSize({ width: 600, height: 500 });
    await page.waitForFunction(
      (old) => document.getElementById("command").textContent !== old,
      command,
    );
    assert.equal(await step(), before);
  });

  onPage("two maps have one scale, which their figure has too", "a3=3", async (page) => {
    for (const view of ["a3=300&b3=1200&color-by=preperiod", "a3=293&b3=300&color-by=period"]) {
      await visit(page, view);
      assert.equal(await page.locator("#legend .ramp").count(), 1);
      const ticks = await page.locator("#legend .ends span").allTextContents();
      const range = ticks.map((tick) => tick.replace(/[≤\s]/g, "")).join("..");
      assert.ok((await page.textContent("#command")).includes(` --color-range ${range} -o`), range);
    }
    // Where the screen has every game, the figure would fit the very same scale by itself.
    const command = await page.textContent("#command");
    const [given, fitted] = [command, command.replace(/ --color-range \S+/, "")].map((line) =>
      drawn(line).replace(/pebbleplot fractal[^<]*/, ""),
    );
    assert.ok(given === fitted);
  });

  onPage(
    "a command never has the scale of the view before",
    "a3=30&color-by=period",
    async (page) => {
      const [range] = /--color-range \S+/.exec(await page.textContent("#command"));
      await page.fill("#a3", "900");
      await page.locator("#copy").dispatchEvent("click");
      const command = await (await page.waitForFunction(() => window.copied)).jsonValue();
      assert.ok(command.startsWith("pebbleplot fractal 900 ") && !command.includes(range), command);
    },
    { prepare: strictClipboard },
  );

  onPage(
    "a press counts although what was typed moves its button",
    "a3=293&b3=300&place=293-300",
    async (page) => {
      await page.fill("#b3", "500");
      assert.match(await copied(page, "#copy"), /^pebbleplot fractal 293 500 /);
      await page.fill("#a3", "1000000000000");
      await push(page, "#a3-up");
      assert.equal((await address(page)).a3, "10^12+1");
    },
    { viewport: { width: 1920, height: 1080 }, prepare: strictClipboard },
  );

  onPage(
    "Copy link has what was typed, and a refusal copies nothing",
    "a3=30",
    async (page) => {
      await page.fill("#a3", "31");
      const link = await copied(page, "#link");
      assert.equal(link, page.url().replace(/#.*/, "#a3=31&center=0.5,0.5&zoom=1"));
      await page.fill("#a3", "x");
      await press(page, "#copy");
      assert.equal(await page.textContent("#note"), "");
      assert.equal(await page.evaluate(() => window.copied), link);
    },
    { prepare: strictClipboard },
  );

  onPage(
    "a print has the map and its legend, and no controls",
    "a3=300&at=86,215",
    async (page) => {
      await press(page, "#print");
      await page.waitForFunction(() => window.isPrinted);
      await page.emulateMedia({ media: "print" });
      await atRest(page);
      assert.equal(await page.locator(":is(button, input, select, nav):visible").count(), 0);
      for (const part of ["#panes canvas", "#legend", ".verdict"])
        assert.ok(await page.isVisible(part), part);
      const swatch = page.locator("#legend .swatch").first();
      assert.equal(await swatch.evaluate((box) => getComputedStyle(box).printColorAdjust), "exact");
      const pdf = await page.pdf({ format: "A4" });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    },
    { prepare: () => (window.print = () => (window.isPrinted = true)) },
  );
}
