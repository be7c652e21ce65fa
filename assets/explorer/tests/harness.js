// Starts the server in an empty folder, and a browser. PEBBLEPLOT, CHROMIUM and FIREFOX name the
// programs, and EXPLORER the one file, if they are not the usual ones.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

import { atRest, spy } from "./page.js";

const ROOT = join(import.meta.dirname, "../../..");
export const COMMITTED = pathToFileURL(join(ROOT, "output/explorer.html")).href;
export const FILE = process.env.EXPLORER ? pathToFileURL(process.env.EXPLORER).href : COMMITTED;

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

function findProgram(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) throw new Error(`install ${names[0]}, or name it in ${variable}`);
  return found;
}

const BROWSERS = {
  Chromium: (downloadsPath) =>
    chromium.launch({
      executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
      downloadsPath,
      args: ["--disable-gpu", "--disable-quic"],
    }),
  Firefox: (downloadsPath) =>
    firefox.launch({
      channel: "moz-firefox",
      downloadsPath,
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    }),
};

export class Explorer {
  folder = mkdtempSync(join(tmpdir(), "pebbleplot-"));
  downloads = mkdtempSync(join(tmpdir(), "pebbleplot-"));

  static async start({ browser = "Chromium", profile = "debug" } = {}) {
    const explorer = new Explorer();
    explorer.program = resolve(
      process.env.PEBBLEPLOT ?? join(ROOT, `target/${profile}/pebbleplot`),
    );
    process.on("exit", () => {
      explorer.server.kill();
      [explorer.folder, explorer.downloads].forEach((path) => rmSync(path, { recursive: true }));
    });
    await explorer.serve();
    explorer.browser = await BROWSERS[browser](explorer.downloads);
    return explorer;
  }

  async serve(...options) {
    this.server = spawn(this.program, ["explore", "--no-open", "--json", ...options], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.url = JSON.parse(line).url;
  }

  /** The two ways to the same page. */
  get sites() {
    return Object.entries({ server: this.url, file: FILE });
  }

  /** Runs a command line of the program in the folder. */
  run(line) {
    const script = line.replace(/^pebbleplot/, '"$0"');
    return execFileSync("sh", ["-c", script, this.program], { cwd: this.folder });
  }

  /** Waits for a download that equals this file in the folder. Firefox does not report them. */
  async untilDownloaded(name) {
    const bytes = readFileSync(join(this.folder, name));
    const isIt = (file) =>
      readFile(join(this.downloads, file)).then(
        (read) => read.equals(bytes),
        () => false,
      );
    for (let tries = 0; tries < 300; tries++) {
      if ((await Promise.all(readdirSync(this.downloads).map(isIt))).includes(true)) return;
      await setTimeout(100);
    }
    assert.fail(`no download is the same as ${name}`);
  }

  /** Makes tests, each on a new page, in which no script may fail and no other address be asked. */
  testsOn(url) {
    return (name, fragment, body, { prepare, ...device } = {}) =>
      test(name, async () => {
        const page = await this.browser.newPage({ ...DESKTOP, ...device });
        const faults = [];
        page.setDefaultTimeout(60_000);
        page.on("pageerror", (error) => faults.push(error.stack));
        page.on("request", (request) => {
          const isOwn = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
          if (!isOwn) faults.push(request.url());
        });
        try {
          await page.addInitScript(spy);
          if (prepare) await page.addInitScript(prepare);
          await page.goto(`${url}#${fragment}`);
          await atRest(page);
          await body(page);
          assert.deepEqual(faults, []);
        } finally {
          await page.close();
        }
      });
  }

  async stop() {
    await this.browser.close();
    this.server.kill();
  }
}
