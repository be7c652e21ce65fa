// Mouse, fingers, keys and links.

import assert from "node:assert/strict";

import { PHONE } from "./harness.js";
import { GAME_1, address, atRest, pointAt, press, reds, setFragment } from "./page.js";

export function moving(onPage) {
  onPage(
    "mouse and keys move the map, and its address restores it",
    "a3=10^15+37&center=0.2,0.4&zoom=64",
    async (page) => {
      const game = async (point) =>
        /\d+, \d+/
          .exec(await pointAt(page, point))[0]
          .split(", ")
          .map(Number);
      const isNear = (one, other) => one.every((move, axis) => Math.abs(move - other[axis]) < 5e10);
      const held = await game([200, 100]);
      await page.mouse.wheel(0, -100);
      await page.waitForURL(/zoom=90.5097/);
      await atRest(page);
      assert.ok(isNear(await game([200, 100]), held));

      await page.mouse.down();
      await pointAt(page, [500, 400]);
      await page.mouse.up();
      await atRest(page);
      assert.ok(isNear(await game([500, 400]), held));

      await page.keyboard.press("ArrowRight");
      await atRest(page);
      assert.ok(isNear(await game([500 - 96, 400]), held));
      await page.keyboard.press("-");
      assert.equal((await address(page)).zoom, "45.2548");

      const [before, command] = [await address(page), await page.textContent("#command")];
      await page.reload();
      assert.deepEqual(await address(page), before);
      assert.equal(await page.textContent("#command"), command);
      await page.click("#home");
      await page.goBack();
      await page.waitForFunction(() => document.getElementById("zoom").value === "45.2548");
      assert.deepEqual(await address(page), before);
    },
  );

  onPage(
    "fingers pan, pinch and tap on a phone",
    "a3=300",
    async (page) => {
      const session = await page.context().newCDPSession(page);
      const touch = async (...steps) => {
        for (const [index, fingers] of [...steps, []].entries()) {
          const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
          const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
          await session.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
      };
      const apart = (half) => [
        [200 - half, 300],
        [200 + half, 300],
      ];
      await touch(apart(20), apart(40), apart(80));
      const pinched = await address(page);
      assert.equal(pinched.zoom, "4");
      await touch([[150, 300]], [[250, 300]]);
      assert.ok(parseFloat((await address(page)).center) < parseFloat(pinched.center) - 0.07);
      // A tap that slips is still a tap.
      const { center } = await address(page);
      await touch([[150, 250]], [[154, 254]], [[157, 256]]);
      await page.waitForSelector("#explanation .verdict");
      assert.equal((await address(page)).center, center);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    },
    PHONE,
  );

  onPage("a double click zooms, and chooses nothing", "a3=300", async (page) => {
    await page.mouse.dblclick(300, 300);
    await page.waitForURL(/zoom=2/);
    await page.waitForTimeout(400);
    assert.equal((await address(page)).at, undefined);
  });

  onPage("a link is followed although the old view is about to settle", "a3=300", async (page) => {
    await page.evaluate(() => {
      document.getElementById("zoom-in").click();
      // Timers that are due run in order, so the view settles just after the link is clicked.
      setTimeout(() => document.getElementById("tab-compare").click(), 150);
      for (const end = performance.now() + 300; performance.now() < end;);
    });
    await page.waitForSelector("#b3");
    assert.equal((await address(page)).b3, "293");
  });

  onPage("a notch of a wheel on macOS zooms as any other", "a3=300", async (page) => {
    await pointAt(page, [300, 300]);
    await page.mouse.wheel(0, -4.000244140625);
    await page.waitForURL(/zoom=1.414/);
  });

  onPage(
    "arrows go a cell at a time among large cells, which have borders",
    "a3=3",
    async (page) => {
      for (const [fragment, at] of [
        ["center=0.3,0.4&zoom=10^17", "300000000000000002,400000000000000001"],
        [`${GAME_1}&center=50,50&zoom=32`, "52,49"],
      ]) {
        await setFragment(page, fragment);
        await atRest(page);
        const border = fragment.startsWith("moves") ? 0x96 : 255;
        assert.ok((await reds(page, 200)).includes(border));
        for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"]) {
          await page.locator("#panes canvas").press(key);
        }
        assert.equal((await address(page)).at, at);
      }
    },
  );

  onPage("Enter after a place explains the middle", "a3=3", async (page) => {
    await press(page, "#tour >> text=293 beside 300");
    await page.keyboard.press("+");
    await page.keyboard.press("ArrowLeft");
    await atRest(page);
    await page.keyboard.press("Enter");
    const { zoom, at } = await address(page);
    assert.ok(zoom === "2" && /^\d+,14\d$/.test(at), at);
  });

  onPage(
    "the address is written seldom enough for Safari",
    "a3=300",
    async (page) => {
      await page.evaluate(async () => {
        for (let click = 0; click < 150; click++) {
          document.getElementById(click % 2 ? "tab-fractal" : "tab-compare").click();
          await new Promise((resolve) => setTimeout(resolve, 20));
        }
      });
      assert.deepEqual(await address(page), { a3: "300", center: "0.5,0.5", zoom: "1" });
      const writes = await page.evaluate(() => window.writes);
      assert.ok(writes.length > 2);
      assert.ok(writes.slice(16).every((time, index) => time - writes[index] >= 5000));
    },
    {
      prepare: () => {
        window.writes = [];
        for (const name of ["pushState", "replaceState"]) {
          const write = history[name].bind(history);
          history[name] = (...given) => {
            if (window.writes.push(performance.now()) === 3)
              throw new DOMException("", "SecurityError");
            write(...given);
          };
        }
      },
    },
  );

  onPage(
    "Compare keeps the a3 and the place, and Back undoes a step",
    "a3=500&center=0.3,0.6&zoom=4",
    async (page) => {
      await press(page, "#tab-compare");
      const compared = { a3: "500", b3: "293", center: "0.3,0.6", zoom: "4" };
      assert.deepEqual(await address(page), compared);
      await press(page, "#b3-up");
      await page.goBack();
      await page.waitForFunction(() => document.getElementById("b3").value === "293");
      assert.deepEqual(await address(page), compared);
    },
  );

  onPage(
    "Enter opens More places, and a card that closes passes the focus on",
    "a3=30&at=5,9",
    async (page) => {
      await press(page, "#close");
      assert.equal(await page.evaluate(() => document.activeElement.tagName), "CANVAS");
      await page.press("summary", "Enter", { delay: 100 });
      assert.ok(await page.isVisible("#more"));
      assert.equal((await address(page)).at, undefined);
    },
  );

  onPage("every named place opens", "a3=3", async (page) => {
    const places = await page
      .locator(".places a, #games a")
      .evaluateAll((links) => links.map((link) => link.hash));
    assert.ok(places.length > 10);
    for (const place of places) {
      await setFragment(page, place);
      await page.waitForSelector("#error[aria-busy=false]", { state: "attached" });
      await page.waitForSelector("#command[aria-busy=false]");
      await page.waitForFunction(() => document.getElementById("progress").value > 0);
      assert.match(await page.textContent("#command"), /^pebbleplot /, place);
      assert.ok(await page.isVisible("#place .caption"), place);
      assert.equal(await page.locator(".error:visible").count(), 0, place);
    }
  });
}
