// Builds the explorer's one file: output/explorer.html, or the path that is its argument.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const HERE = import.meta.dirname;
const ROOT = resolve(HERE, "../../..");
const TARGET = "wasm32-unknown-unknown";
const MOST_BYTES = 4_000_000;
const MOST_MEMORY = 2 ** 30;

/**
 * @param {string} path From the page's folder.
 * @returns {string}
 */
function read(path) {
  return readFileSync(join(HERE, "../page", path), "utf8");
}

/** @returns {Buffer} */
function compile() {
  const metadata = ["metadata", "--locked", "--format-version=1", `--filter-platform=${TARGET}`];
  /** @type {{ target_directory: string, packages: { source: string, manifest_path: string }[] }} */
  const { target_directory: built, packages } = JSON.parse(
    execFileSync("cargo", metadata, { cwd: ROOT, encoding: "utf8", maxBuffer: 1e8 }),
  );
  // Messages of panics hold paths, which must say nothing of the machine.
  const registries = packages
    .filter(({ source }) => source)
    .map(({ manifest_path: path }) => dirname(dirname(path)));
  const flags = [
    "-Ctarget-feature=+simd128",
    `-Clink-arg=--max-memory=${MOST_MEMORY}`,
    ...[ROOT, ...new Set(registries)].map((folder) => `--remap-path-prefix=${folder}=.`),
  ];
  execFileSync(
    "cargo",
    ["build", "--locked", "-ppebbleplot-web", "--profile=web", `--target=${TARGET}`],
    {
      cwd: ROOT,
      stdio: "inherit",
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    },
  );
  return readFileSync(join(built, TARGET, "web/pebbleplot_web.wasm"));
}

/**
 * A page that is opened from disk may import nothing.
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function bundle(entry) {
  /** @type {import("esbuild").Plugin} */
  const workers = {
    name: "workers in the server's place",
    setup: ({ onResolve }) =>
      onResolve({ filter: /\/transport\.js$/ }, () => ({ path: join(HERE, "transport.js") })),
  };
  const { outputFiles } = await build({
    entryPoints: [join(HERE, entry)],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    plugins: [workers],
  });
  return outputFiles[0].text;
}

/**
 * @param {string} text
 * @returns {string}
 */
function hash(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const [script, worker, style] = [
  await bundle("../page/main.js"),
  await bundle("worker.js"),
  read("style.css"),
];
const policy = `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; worker-src blob:; img-src data:; base-uri 'none'`;
const icon = Buffer.from(read("icon.svg")).toString("base64");
const still = readFileSync(join(HERE, "../page/still.png")).toString("base64");
const module = gzipSync(compile(), { level: 9 }).toString("base64");
const licences = ["../../../LICENSE-MIT", "../../LICENSE-DejaVu"].map(read).join("\n\n");
const parts = [
  [
    '<link rel="icon" href="/icon.svg" />',
    `<meta http-equiv="Content-Security-Policy" content="${policy}" /><link rel="icon" href="data:image/svg+xml;base64,${icon}" />`,
  ],
  ['src="/still.png"', `src="data:image/png;base64,${still}"`],
  ['<link rel="stylesheet" href="/style.css" />', `<style>${style}</style>`],
  ['<script type="module" src="/main.js"></script>', `<script type="module">${script}</script>`],
  [
    "</body>",
    Object.entries({ licences, worker, module })
      .map(([id, text]) => `<script type="text/plain" id="${id}">${text}</script>\n`)
      .join("") + "</body>",
  ],
];
const page = parts.reduce((page, [old, part]) => {
  if (!page.includes(old)) throw new Error(`index.html has no ${old}`);
  return page.replace(old, () => part);
}, read("index.html"));

const [path, bytes] = [
  process.argv[2] ?? join(ROOT, "output/explorer.html"),
  Buffer.byteLength(page),
];
if (bytes > MOST_BYTES)
  throw new Error(`the file would have ${bytes} bytes, and may have ${MOST_BYTES}`);
writeFileSync(path, page);
console.log(`wrote ${path}, ${bytes} bytes`);
