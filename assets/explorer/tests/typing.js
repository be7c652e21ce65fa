// What is typed, what is refused, and exports.

import assert from "node:assert/strict";

import { GAME_1, address, atRest, exported, press, type, visit } from "./page.js";

export function typing(onPage) {
  onPage("an error stands beside its field, as text", "a3=<b>7</b>&later-key=1", async (page) => {
    assert.equal(await page.inputValue("#a3"), "<b>7</b>");
    assert.match(await page.textContent("#a3-error"), /<b>7</);
    await type(page, "#a3", "30");
    await type(page, "#zoom", "<img src=x>");
    assert.match(await page.textContent("#zoom-error"), /^'<img src=x>' is not a number/);
    assert.equal(await page.locator("b, img").count(), 0);
    await page.press("#zoom", "Escape");
    await type(page, "#a3", "1,000");
    assert.equal((await address(page)).a3, "1000");
  });

  onPage(
    "a typed game stays chosen while a3 steps, and tabs keep their views",
    "a3=300&zoom=4",
    async (page) => {
      await type(page, "#at", "86, 215");
      assert.match(
        await page.textContent(".verdict"),
        /^The period is 386, which divides 86 \+ 300\..*pile 35\s491 on/,
      );
      assert.equal((await address(page)).center, "0.286667,0.716667");
      await page.click("#a3-up");
      const stepped = await address(page);
      assert.equal(await page.textContent("#explanation-title"), "{86, 215, 301}");
      await page.click("#tab-grid");
      await page.waitForSelector("#moves");
      await page.click("#tab-fractal");
      await page.waitForSelector("#a3");
      assert.deepEqual(await address(page), stepped);
    },
  );

  onPage(
    "a bad key costs a link no more than itself",
    "a3=50&center=0.3,0.6&zoom=x&color-by=later",
    async (page) => {
      assert.deepEqual(await address(page), { a3: "50", center: "0.3,0.6", zoom: "1" });
      assert.equal(await page.locator(".error:visible").count(), 2);
      await page.keyboard.press("+");
      await atRest(page);
      assert.deepEqual(
        [await page.inputValue("#zoom"), await page.textContent("#zoom-error")],
        ["2", ""],
      );
    },
  );

  onPage("what is typed counts without Enter", "a3=30", async (page) => {
    await page.fill("#a3", "31");
    assert.match(await exported(page, "png"), /^fractal-31/);
    await page.fill("#a3", "32");
    await press(page, "#copy");
    assert.match(await page.textContent("#command"), /^pebbleplot fractal 32 /);
    await page.fill("#a3", "33");
    await press(page, "#outlines");
    assert.deepEqual(await address(page), { a3: "33", center: "0.5,0.5", zoom: "1", outlines: "" });
    await page.fill("#a3", "34");
    await press(page, "#tour >> text=293 beside 300");
    await press(page, "#tab-fractal");
    assert.equal((await address(page)).a3, "34");
    await visit(page, `${GAME_1}&zoom=4`);
    await page.fill("#moves", "1,2 2,1");
    await press(page, "#contrast");
    const { moves, contrast } = await address(page);
    assert.deepEqual([moves, contrast], ["1,2;2,1", ""]);
  });

  onPage("bad text in one field holds back no other", "a3=30", async (page) => {
    await type(page, "#zoom", "x");
    await type(page, "#a3", "40");
    await press(page, "#outlines");
    await press(page, "#a3-up");
    assert.deepEqual(await address(page), { a3: "41", center: "0.5,0.5", zoom: "1", outlines: "" });
    assert.equal(await page.inputValue("#zoom"), "x");
    assert.ok(await page.isVisible("#zoom-error"));
  });

  onPage("Go to does what it says, or nothing", "a3=2000&zoom=4", async (page) => {
    const example = (await page.getAttribute("#at", "placeholder")).split(": ")[1];
    await type(page, "#at", example);
    const there = await address(page);
    assert.deepEqual([there.a3, there.at], ["300", "86,215"]);
    await page.locator("#panes canvas").press("ArrowLeft");
    assert.notDeepEqual(await address(page), there);
    await page.press("#at", "Enter");
    assert.deepEqual(await address(page), there);
    for (const off of ["86, 400", "{0, 2, 3}", "x"]) {
      await type(page, "#at", off);
      assert.ok(await page.isVisible("#at-error"), off);
      assert.deepEqual(await address(page), there);
    }
    await type(page, "#at", "S = {1,000; 7; 2e3}");
    assert.equal(await page.textContent("#explanation-title"), "{7, 1000, 2000}");
  });

  onPage("a refusal names no flag, and goes", "a3=30", async (page) => {
    for (const [link, id, bad, good] of [
      ["a3=30", "#a3", "10^19", "31"],
      ["a3=30", "#a3", "2", "31"],
      ["a3=30", "#zoom", "0", "2"],
      ["a3=30", "#center", "1,2,3", "0.3,0.5"],
      [`${GAME_1}&zoom=4`, "#moves", "3 0 0 3", "3,0 0,3"],
      [`${GAME_1}&zoom=4`, "#at", "10^18+1,1", "5,5"],
    ]) {
      await visit(page, link);
      await type(page, id, bad);
      assert.match(await page.textContent(`${id}-error`), /^(?!.*(--|pebbleplot)).{10}/, bad);
      await page.click(`${id}-error button`);
      assert.equal(await page.locator(".error:visible").count(), 0, bad);
      assert.notEqual(await page.inputValue(id), bad);
      await type(page, id, bad);
      await type(page, id, good);
      assert.equal(await page.locator(".error:visible").count(), 0, bad);
    }
  });

  onPage("two exports both arrive, and show that they are under way", "a3=500", async (page) => {
    const names = [];
    page.on("download", (download) => names.push(download.suggestedFilename()));
    const bars = await page.evaluate(async () => {
      ["svg", "pdf"].forEach((format) => document.getElementById(format).click());
      await new Promise((resolve) => setTimeout(resolve));
      return document.querySelectorAll("#exports progress").length;
    });
    while (names.length < 2) await page.waitForEvent("download");
    await atRest(page);
    assert.deepEqual([bars, ...names.sort()], [2, "fractal-500.pdf", "fractal-500.svg"]);
    assert.match(await page.textContent("#command"), /\.pdf$/);
  });
}
