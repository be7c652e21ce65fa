// The tour and the named places, and whether what was asked for is in sight.

import assert from "node:assert/strict";

import { PHONE } from "./harness.js";
import { GAME_1, address, atRest, outOfSight, press, type, visit } from "./page.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 }, deviceScaleFactor: 1 };

function untilHeaded(page, heading) {
  return page.waitForSelector(`#place h2 >> text="${heading}"`);
}

export function touring(onPage) {
  onPage(
    "the tour goes from its first stop to an ending, in sight on a phone",
    "",
    async (page) => {
      const stops = await page.locator("#tour a").allTextContents();
      assert.deepEqual(await outOfSight(page, "#start a", "#panes"), []);
      await press(page, "text=Take the tour");
      for (const [index, stop] of stops.entries()) {
        await untilHeaded(page, `${index + 1} of ${stops.length}: ${stop}`);
        assert.deepEqual(
          await outOfSight(page, "#place h2", "#place .steps", ".caption", "#panes"),
          [],
          stop,
        );
        assert.equal(await page.locator(".error:visible").count(), 0, stop);
        await press(page, "#place [rel=next]");
      }
      await untilHeaded(page, "The end of the tour");
      await press(page, "#place [rel=prev]");
      await untilHeaded(page, `${stops.length} of ${stops.length}: ${stops.at(-1)}`);
    },
    SMALL_PHONE,
  );

  onPage("a caption stays with its view", "a3=3", async (page) => {
    await press(page, "#tour >> text=The line");
    const heading = await page.textContent("#place h2");
    await press(page, "#zoom-in");
    for (const away of ["#home", "#a3-up"]) {
      await press(page, away);
      assert.ok(await page.isHidden("#place"), away);
      await page.goBack();
      await untilHeaded(page, heading);
    }
  });

  onPage("Zoom without end has new zones down to single games", "a3=3", async (page) => {
    await press(page, "#start >> text=Zoom without end");
    for (const presses of [24, 22]) {
      for (let count = 0; count < presses; count++) await page.keyboard.press("+");
      await atRest(page);
      // The address keeps the digits for the rest of the way.
      await page.reload();
      await atRest(page);
      const shares = await page.locator("#legend small").allTextContents();
      assert.ok(
        shares.slice(0, 3).every((share) => parseFloat(share) > 10),
        String(shares),
      );
    }
  });

  for (const [name, device] of [
    ["a phone", SMALL_PHONE],
    ["a small window", { viewport: { width: 800, height: 600 } }],
  ]) {
    onPage(
      `an answer is in sight with the map, on ${name}`,
      "a3=300",
      async (page) => {
        await type(page, "#at", "86, 215");
        assert.deepEqual(await outOfSight(page, "#explanation-title", ".verdict", "#panes"), []);
        await visit(page, `${GAME_1}&zoom=16`);
        await page.click("#panes canvas", { position: { x: 200, y: 200 }, delay: 100 });
        await page.waitForSelector("#explanation li");
        assert.deepEqual(
          await outOfSight(page, "#explanation-title", "#explanation-body", "#panes"),
          [],
        );
      },
      device,
    );
  }

  onPage("the article's games are one press away", "a3=3", async (page) => {
    const games = new Set();
    for (const game of [1, 2, 3]) {
      assert.deepEqual(await outOfSight(page, "#games"), []);
      await press(page, `#games >> text=Game ${game}`);
      games.add((await address(page)).moves);
    }
    assert.ok(games.size === 3 && !games.has(undefined));
    assert.ok(await page.isHidden("#start"));
  });
}
