// The main uses of the explorer, in Chromium. `tests/cli/explore.rs` tests its routes.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { DESKTOP, PHONE, atRest, start } from "./harness.js";

const GAME_1 = "moves=0,3;2,5;3,0;5,2;5,5";
const HARD_PAIRS = "center=0,1/2&zoom=10^17&color-by=period";
/** The pixels of a canvas to the left of its map and above it. */
const MARGINS = [72, 26];

const explorer = await start();
after(() => explorer.stop());

/** A test on a new page, in which no script may fail and no other host be asked. */
function onPage(name, fragment, body, device = DESKTOP) {
  test(name, async () => {
    const page = await explorer.browser.newPage(device);
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "request",
      (request) => request.url().includes(explorer.url) || faults.push(request.url()),
    );
    try {
      await visit(page, fragment);
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await page.close();
    }
  });
}

async function visit(page, fragment) {
  const read = page.waitForResponse(/v1\/read/);
  await page.goto(`${explorer.url}#${fragment}`);
  await read;
  await atRest(page);
}

async function address(page) {
  await atRest(page);
  const fragment = await page.evaluate(() => location.hash.slice(1).replaceAll("+", "%2B"));
  return Object.fromEntries(new URLSearchParams(fragment));
}

async function type(page, id, text) {
  await page.fill(id, text);
  await page.press(id, "Enter");
  await atRest(page);
}

/** Points at a pixel, counted from the top left of a map, and gives what is said of it. */
async function pointAt(page, [x, y]) {
  const box = await page.locator("#panes canvas").first().boundingBox();
  await page.mouse.move(box.x + MARGINS[0] + x, box.y + MARGINS[1] + y);
  return page.textContent("#pointer");
}

/** Clicks where the mouse is, on a cell that was not chosen yet. */
async function click(page) {
  const before = page.url();
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForURL((url) => url.href !== before);
  await atRest(page);
}

/** The red bytes of some pixels in a row of the map. */
function reds(page, count) {
  return page.locator("#panes canvas").evaluate((canvas, count) => {
    const { data } = canvas.getContext("2d").getImageData(150, 300, count, 1);
    return [...data].filter((_, byte) => byte % 4 === 0);
  }, count);
}

const picture = (page) =>
  page
    .locator("#panes canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

/** The size of a bare PNG, and how many of its pixels differ from the map's. */
async function compareWithMap(page, file) {
  const bytes = [...readFileSync(join(explorer.folder, file))];
  return page.evaluate(
    async ([bytes, [left, top]]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const expected = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
      const map = document.querySelector("#panes canvas").getContext("2d");
      // A cell that shows less than half is in the file, but may have no pixel on the screen.
      const differences = [0, 1, 2, 3].map((shift) => {
        const shown = map.getImageData(left - (shift & 1), top - (shift >> 1), width, height);
        const isInner = (at) =>
          at % width > 0 && at % width < width - 1 && at >= width && at < width * (height - 1);
        return new Uint32Array(shown.data.buffer).filter(
          (pixel, at) => isInner(at) && pixel !== expected[at],
        ).length;
      });
      return { width, colors: new Set(expected).size, differing: Math.min(...differences) };
    },
    [bytes, MARGINS],
  );
}

onPage("it opens on the whole fractal, and writes no file", "", async (page) => {
  assert.deepEqual(await address(page), { a3: "10^18", center: "0.5,0.5", zoom: "1" });
  assert.match(await page.textContent("#legend"), /a₁\+a₃52\.\d%/);
  assert.ok((await page.locator("#progress").evaluate((bar) => bar.value)) > 0.99);
  assert.deepEqual(readdirSync(explorer.folder), []);
});

onPage(
  "the screen has the pixels of the raw map at 10^18",
  "center=1/4,1/2&zoom=10^11",
  async (page) => {
    explorer.run((await page.textContent("#command")).replace("--shares", "--raw -o raw.png"));
    const { width, colors, differing } = await compareWithMap(page, "raw.png");
    assert.ok(width > 800 && colors > 1);
    assert.equal(differing, 0);
  },
);

onPage(
  "the screen has the pixels of the grid",
  `${GAME_1}&center=12000,12000&zoom=1`,
  async (page) => {
    for (const zoom of ["1", "1/16"]) {
      await type(page, "#zoom", zoom);
      explorer.run(
        (await page.textContent("#command")).replace(/( --scale 1)? --axes/, " -o grid.png"),
      );
      const { width, colors, differing } = await compareWithMap(page, "grid.png");
      assert.ok(width > 800 && colors > 1);
      assert.equal(differing, 0);
    }
  },
);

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
      await page.textContent("dl"),
      /^Period1,400,000,000,000,000,002Preperiod0Class.*a₂\+a₃Zone\(1, 1, 3\)/,
    );
    const corners = (await page.textContent("#corners")).replaceAll("\u{a0}", "").split(" ");
    assert.deepEqual(corners.sort(), ["(1/2,1/2)", "(1/4,1/2)", "(1/4,1/4)", "(1/6,1/3)"]);
    assert.equal(await page.locator("#explanation figure canvas").count(), 2);
    await page.click("text=Show the whole zone");
    assert.equal((await address(page)).center, "0.333333,0.375");
  },
);

onPage("classes on the edge need no second pass", "a3=3", async (page) => {
  const tiles = [];
  page.on("request", (request) => request.url().includes("/tile") && tiles.push(request.url()));
  await visit(page, "center=0,1/2&zoom=10^17");
  assert.equal(await page.textContent("#status"), "Every cell is proved.");
  assert.ok(tiles.length > 0 && !tiles.some((url) => /effort|only/.test(url)));
});

onPage("undecided periods are hatched, and say why", HARD_PAIRS, async (page) => {
  assert.match(await page.textContent("#status"), /^100.0% undecided/);
  assert.match(await pointAt(page, [600, 300]), /: undecided$/);
  assert.deepEqual(new Set((await reds(page, 560)).slice(-6)), new Set([0xb4, 0xe6]));
  await click(page);
  assert.match(
    await page.textContent("dl"),
    /^Periodundecided: .*memory.*Classthe period divides a.*not peer reviewedZone\(\d/,
  );
});

onPage("colours and outlines follow the controls", "a3=300", async (page) => {
  const pictures = new Set([await picture(page)]);
  for (const [colorBy, legend] of [
    ["zone", /\(1, 1, 1\)3\d/],
    ["preperiod", /≥ \d.*zero5\d/],
  ]) {
    await page.selectOption("#color-by", colorBy);
    assert.equal((await address(page))["color-by"], colorBy);
    assert.match(await page.textContent("#legend"), legend);
    pictures.add(await picture(page));
  }
  await page.check("#outlines");
  await atRest(page);
  assert.match(await page.textContent("#command"), /--color-by preperiod --outlines \d+$/);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  assert.equal(pictures.add(await picture(page)).size, 4);
});

onPage("two maps move together, and a3 steps", "a3=3", async (page) => {
  await page.click("#tab-compare");
  await page.waitForSelector("#b3");
  await type(page, "#center", "1/4,1/2");
  await type(page, "#zoom", "10");
  assert.match(await pointAt(page, [181, 320]), /^\{73, 14[67], 293\}.*\{75, 150, 300\}/);
  await page.click("#b3-up");
  await page.click("#a3-down");
  await page.keyboard.press("]");
  assert.deepEqual(await address(page), { a3: "292", b3: "302", center: "0.25,0.5", zoom: "10" });
  assert.match(await page.textContent("#command"), /^pebbleplot fractal 292 302 .* -o both.png$/);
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

onPage(
  "an export is the file that the shown command writes",
  "a3=60&color-by=zone",
  async (page) => {
    for (const format of ["png", "svg", "pdf"]) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.click(`#${format}`),
      ]);
      assert.equal(download.suggestedFilename(), `fractal-60-color-by-zone.${format}`);
      explorer.run(`${await page.textContent("#command")} -o view.${format}`);
      assert.deepEqual(
        readFileSync(await download.path()),
        readFileSync(join(explorer.folder, `view.${format}`)),
      );
    }
  },
);

onPage("an error stands beside its field, as text", "a3=<b>7</b>&later-key=1", async (page) => {
  assert.equal(await page.inputValue("#a3"), "<b>7</b>");
  assert.match(await page.textContent("#a3-error"), /<b>7</);
  await type(page, "#a3", "30");
  await type(page, "#zoom", "<img src=x>");
  assert.match(await page.textContent("#zoom-error"), /^'<img src=x>' is not a number/);
  assert.equal(await page.locator("b, img").count(), 0);
  await type(page, "#a3", "16,384");
  assert.match(await page.textContent("#a3-error"), /could be one number or several; type 16384/);
  assert.equal((await address(page)).a3, "30");
});

onPage("coarse tiles come first and hard pairs last", "a3=3", async (page) => {
  const kinds = [];
  page.on("request", (request) => {
    const query = new URL(request.url()).searchParams;
    if (request.url().includes("/tile"))
      kinds.push(`${query.get("step").length} digits, ${query.get("effort")}`);
  });
  await Promise.all([
    page.waitForRequest(/only=/),
    page.goto(`${explorer.url}#center=0.49,0.98&zoom=10&color-by=period`),
  ]);
  assert.deepEqual(kinds.filter((kind, index) => kind !== kinds[index - 1]).slice(0, 3), [
    "16 digits, 4000",
    "15 digits, 4000",
    "15 digits, 32000",
  ]);
});

onPage("tiles that leave the screen are cancelled", "a3=3", async (page) => {
  await page.route(/tile\?a3=1000&/, () => {});
  const [request] = await Promise.all([
    page.waitForRequest(/tile/),
    page.goto(`${explorer.url}#a3=1000`),
  ]);
  const failed = page.waitForEvent("requestfailed", (other) => other === request);
  await visit(page, "a3=4");
  assert.match((await failed).failure().errorText, /ABORTED/);
});

onPage("a lost server and a counterexample are both announced", "a3=3", async (page) => {
  await page.route(/tile/, (route) => route.abort(), { times: 1 });
  await visit(page, "a3=10");
  assert.match(await page.textContent("#status"), /does not answer/);
  // No real counterexample is known, so these are made up.
  for (const [key, claim] of [
    ["disagreements", "the formula"],
    ["exceptions", "Flammenkamp"],
  ]) {
    await page.route(/tile/, async (route) => {
      route.fulfill({ json: { ...(await (await route.fetch()).json()), [key]: [["1", "7"]] } });
    });
    await page.click(key === "exceptions" ? "#a3-up" : "#resume");
    await page.waitForSelector(`#counterexample >> text=/${claim}.*pebbleplot period 1,7,1/`);
  }
});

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
    await page.touchscreen.tap(150, 250);
    await page.waitForSelector("#explanation dl");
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

onPage(
  "a typed game stays chosen while a3 steps, and tabs keep their views",
  "a3=300&zoom=4",
  async (page) => {
    await type(page, "#at", "86, 215");
    assert.match(await page.textContent("dl"), /^Period386Preperiod35,491/);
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

onPage("a link is followed although the old view is about to settle", "a3=300", async (page) => {
  await page.evaluate(() => {
    document.getElementById("zoom-in").click();
    // Timers that are due run in order, so the view settles just after the link is clicked.
    setTimeout(() => document.getElementById("tab-compare").click(), 150);
    for (const end = performance.now() + 300; performance.now() < end;);
  });
  await page.waitForSelector("#b3");
  assert.equal((await address(page)).b3, "300");
});

onPage("contrast follows the view", `${GAME_1}&contrast`, async (page) => {
  const stretched = await reds(page, 700);
  assert.ok(Math.max(...stretched) - Math.min(...stretched) > 100);
  await type(page, "#moves", "1,0");
  assert.deepEqual(await reds(page, 2), [128, 128]);
});

onPage(
  "cells are even on a screen that is scaled by 1.25",
  "moves=1,0;0,1&center=1000,500&zoom=1",
  async (page) => {
    const row = await reds(page, 900);
    assert.ok(row.slice(1).every((red, index) => red === 255 - row[index]));
  },
  { ...DESKTOP, deviceScaleFactor: 1.25 },
);

onPage("hard pairs rest after a minute, until more is asked for", "a3=3", async (page) => {
  await page.clock.install();
  await page.route(/only=/, () => {});
  await Promise.all([page.waitForRequest(/only=/), page.goto(`${explorer.url}#${HARD_PAIRS}`)]);
  await page.clock.fastForward(60_000);
  await Promise.all([page.waitForRequest(/only=/), page.click("#resume")]);
  await page.waitForSelector("#status >> text=trying the hard pairs");
});

onPage("every named place opens", "a3=3", async (page) => {
  const places = await page
    .locator(".places a")
    .evaluateAll((links) => links.map((link) => link.hash));
  assert.ok(places.length > 10);
  for (const place of places) {
    await Promise.all([page.waitForResponse(/v1\/figure/), page.goto(explorer.url + place)]);
    await page.waitForSelector("#command[aria-busy=false]");
    await page.waitForFunction(() => document.getElementById("progress").value > 0);
    assert.match(await page.textContent("#command"), /^pebbleplot /, place);
    assert.equal(await page.locator(".error:visible").count(), 0, place);
  }
});
