// Long work: its progress, and how it stops.

import assert from "node:assert/strict";

import { GAME_2, address, asked, press, push, setFragment, untilAsked } from "./page.js";

export function waiting(onPage) {
  const progress = async (page) => {
    await page.waitForSelector("#status >> text=/Playing the rows above: [1-9]/");
    return page.locator("#progress").evaluate(({ value }) => value);
  };

  onPage("a far view shows its progress, stops, and goes on from there", "a3=3", async (page) => {
    // With more moves, no machine is there before the button is pressed.
    await setFragment(
      page,
      `${GAME_2};3,4;4,7;5,1;6,6;7,2;9,8&center=10^6,10^6&zoom=2&at=10^6,10^6`,
    );
    const before = await progress(page);
    await press(page, "#resume >> text=Stop");
    assert.equal(await page.textContent("#status"), "Stopped.");
    const legs = (await asked(page, "approach")).length;
    await page.waitForTimeout(300);
    assert.equal((await asked(page, "approach")).length, legs);
    await push(page, "#resume >> text=Go on");
    assert.ok((await progress(page)) >= before);
  });

  onPage("a position that was left is not solved", `${GAME_2}&zoom=2`, async (page) => {
    await page.fill("#at", "1040000,1040000");
    await page.press("#at", "Enter");
    await untilAsked(page, "origin=1040000%2C1040000");
    await press(page, "#home");
    assert.equal((await address(page)).at, undefined);
    assert.deepEqual(await asked(page, "explain"), []);
  });
}
