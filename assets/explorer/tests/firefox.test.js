import { after, describe } from "node:test";

import { Explorer } from "./harness.js";
import { mainJobs } from "./jobs.js";
import { sectors } from "./sectors.js";

const explorer = await Explorer.start({ browser: "Firefox" });
after(() => explorer.stop());

for (const [site, url] of explorer.sites) {
  describe(`Firefox on the ${site}`, () => {
    [mainJobs, sectors].forEach((tests) => tests(explorer, explorer.testsOn(url)));
  });
}
