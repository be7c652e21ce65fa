// Two piles from afar, and far out.

import assert from "node:assert/strict";

import { GAME_1, GAME_2, address, atRest, click, pointAt } from "./page.js";
import { press, push, reds, type, visit } from "./page.js";

const REGULAR = "moves=1,2;2,3;3,1";

export function sectors(explorer, onPage) {
  onPage("sectors give way to cells on zooming in", `${REGULAR}&zoom=1/4`, async (page) => {
    assert.match(await page.textContent("#legend"), /border A\|B: slope 4\/5; proved.*5\/13/);
    assert.match(await pointAt(page, [500, 100]), /: in sector A$/);
    assert.match(await pointAt(page, [500, 420]), /: in sector B$/);
    const command = await page.textContent("#command");
    assert.match(command, /^pebbleplot sectors 1,2 2,3 3,1 --size \d+$/);
    const [, written] = /wrote (.*)/.exec(explorer.run(command));
    await push(page, "#png");
    await explorer.untilDownloaded(written);
    await press(page, "#zoom-in");
    await press(page, "#zoom-in");
    assert.deepEqual(new Set(await reds(page, 400)), new Set([0, 255]));
  });

  onPage("a typed game is told whether it is proved regular", GAME_1, async (page) => {
    assert.match(await page.textContent("#verdict"), /^Not proved regular.*no repeat was found/);
    assert.match(await pointAt(page, [300, 300]), /no period holds here/);
    assert.match(await pointAt(page, [700, 100]), /not tested/);
    await type(page, "#moves", "1,2 2,3 3,1");
    assert.match(await page.textContent("#verdict"), /^Proved regular/);
    await type(page, "#moves", "1,2 300,1");
    assert.match(await page.textContent("#verdict"), /^Undecided: .* too large/);
    assert.match(await page.textContent("#legend"), /share of positions that lose/);
  });

  onPage("where a proof reaches, one can go to 10^18", `${GAME_2}&zoom=16`, async (page) => {
    await type(page, "#at", "10^18, 10^17");
    await pointAt(page, [200, 200]);
    await click(page);
    const { at } = await address(page);
    assert.match(at, /^9{16}\d\d,9{15}\d\d$/);
    const moves = GAME_2.slice("moves=".length).replaceAll(";", " ");
    const told = JSON.parse(explorer.run(`pebbleplot sectors ${moves} --at ${at} --json`));
    const isMarked = new RegExp(`--mark ${at} `).test(await page.textContent("#command"));
    assert.ok(isMarked);
    assert.match(await pointAt(page, [201, 201]), told.first_player_wins ? /wins$/ : /loses$/);

    // A place between two cells has more digits there than an address takes.
    await page.mouse.down();
    await pointAt(page, [238, 222]);
    await page.mouse.up();
    const { center } = await address(page);
    await page.reload();
    await atRest(page);
    assert.equal((await address(page)).center, center);
    assert.equal(await page.locator(".error:visible").count(), 0);

    await visit(page, `${GAME_2}&center=10^18,10^18&zoom=16`);
    assert.match(await page.textContent("#status"), /no proof of order covers this place/);
  });
}
