import { after, describe } from "node:test";

import { Explorer } from "./harness.js";
import { mainJobs } from "./jobs.js";

const explorer = await Explorer.start({ browser: "Firefox" });
after(() => explorer.stop());

for (const [site, url] of explorer.sites) {
  describe(`Firefox on the ${site}`, () => mainJobs(explorer, explorer.testsOn(url)));
}
