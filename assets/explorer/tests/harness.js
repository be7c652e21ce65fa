// Starts the explorer in an empty folder, and Chromium on it.
// PEBBLEPLOT and CHROMIUM name the two programs, if they are not the usual ones.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const found = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error("install Chromium, or name it in CHROMIUM");
  return found;
}

export async function start(profile = "debug") {
  const built = join(import.meta.dirname, `../../../target/${profile}/pebbleplot`);
  const program = resolve(process.env.PEBBLEPLOT ?? built);
  const folder = mkdtempSync(join(tmpdir(), "pebbleplot-"));
  const server = spawn(program, ["explore", "--no-open", "--json"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => {
    server.kill();
    rmSync(folder, { recursive: true });
  });
  const [line] = await once(createInterface(server.stdout), "line");
  const { url } = JSON.parse(line);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    url,
    folder,
    server,
    browser,
    /** Runs a command line of the program in the folder. */
    run: (line) =>
      execFileSync("sh", ["-c", line.replace(/^pebbleplot/, '"$0"'), program], { cwd: folder }),
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}

/** Waits until the page has done all that it will for this view, and its address has followed. */
export async function atRest(page) {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}
