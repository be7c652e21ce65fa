// All that the server's page and the one file have in common. `tests/cli/explore.rs` tests the routes.

import { after, describe } from "node:test";

import { Explorer } from "./harness.js";
import { mainJobs } from "./jobs.js";
import { looking } from "./looking.js";
import { moving } from "./moving.js";
import { reading } from "./reading.js";
import { sectors } from "./sectors.js";
import { taking } from "./taking.js";
import { touring } from "./touring.js";
import { waiting } from "./waiting.js";
import { typing } from "./typing.js";

const explorer = await Explorer.start();
after(() => explorer.stop());

for (const [site, url] of explorer.sites) {
  describe(`Chromium on the ${site}`, () => {
    const onPage = explorer.testsOn(url);
    mainJobs(explorer, onPage);
    taking(explorer, onPage);
    sectors(explorer, onPage);
    [moving, typing, looking, waiting].forEach((tests) => tests(onPage));
    // Words and layout do not depend on who answers.
    if (site === "server") [reading, touring].forEach((tests) => tests(onPage));
  });
}
