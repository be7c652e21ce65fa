// Whether the words fit the picture.

import assert from "node:assert/strict";

import { address, press, type, visit } from "./page.js";

export function reading(onPage) {
  onPage("a card names only a colour that its cell has", "a3=300&at=91,209", async (page) => {
    assert.match(await page.textContent(".verdict"), /divides no sum of two moves\. In the legend/);
    await visit(page, "a3=2900&center=0.345,0.55&zoom=7&at=1020,1620&color-by=zone");
    assert.equal(await page.locator(".verdict .swatch").count(), 0);
    assert.match(
      await page.textContent("#explanation"),
      /zone \(3, 5, 9\).*in the ratio 3\s:\s5\s:\s9/,
    );
  });

  onPage("a strip shows a whole repeat, or is left out", "a3=29&at=10,17", async (page) => {
    assert.equal(await page.locator("figcaption >> text=Once it repeats").count(), 1);
    await visit(page, "a3=300&at=91,209");
    assert.equal(await page.locator("figcaption >> text=Once it repeats").count(), 0);
  });

  onPage("most single games at 10^18 have their period", "a3=3", async (page) => {
    await press(page, "summary");
    await press(page, "#more >> text=Single games");
    const verdicts = [];
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowLeft"]) {
      await page.keyboard.press(key);
      await page.keyboard.press("Enter");
      assert.ok((await address(page)).at);
      verdicts.push(await page.textContent(".verdict"));
    }
    assert.ok(verdicts.filter((verdict) => /^The period is \d/.test(verdict)).length >= 3);
    assert.doesNotMatch(verdicts.join(), /undecided|memory/);
  });

  onPage(
    "two piles say what their greys mean, and nothing of the fractal",
    "moves=1,2;2,3;3,1&contrast",
    async (page) => {
      assert.match(
        await page.textContent("#legend"),
        /Black is 2\d\.\d% or less, and white 3\d\.\d% or more/,
      );
      assert.doesNotMatch(await page.innerText("#about"), /zone|a₃/);
      assert.doesNotMatch(await page.innerText("section.quiet"), /a₃|period/);
      await press(page, "#contrast");
      await type(page, "#zoom", "1/2");
      assert.match(await page.textContent("#legend"), /Black is none, and white is all/);
    },
  );
}
