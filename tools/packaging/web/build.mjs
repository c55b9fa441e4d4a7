// Makes the pages from the engine's WebAssembly, the game's data and engine/platform/web/.
// Usage: node build.mjs CMAKE_BUILD_FOLDER OUTPUT_FOLDER
import { buildSync } from "esbuild";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";
import { writeWorkshopData } from "./workshop_data.mjs";

const [buildFolder, outputFolder] = process.argv.slice(2);
const here = path.dirname(fileURLToPath(import.meta.url));
const root = path.join(here, "../../..");
const web = path.join(root, "engine/platform/web");
const compiled = path.join(buildFolder, "tools/packaging/web");

const version = fs.readFileSync(path.join(compiled, "version.txt"), "utf8");

const DATA_FOLDERS = ["assets", "hulls", "locations", "missions", "scripts"];
const NOT_READ_BY_THE_GAME = /source\.png$|^assets\/icons\//;
const PROGRESS_STEPS = 20;
const LIMITS = { "on disk": 2_000_000, gzipped: 1_300_000 };

// The pages can reach no server. Older browsers need unsafe-eval to compile WebAssembly.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; " +
  "style-src 'unsafe-inline'; img-src data:";

function bundle(entry, options) {
  const nodePaths = [path.join(here, "node_modules")];
  const settings = { bundle: true, minify: true, write: false, nodePaths, ...options };
  // xz-decompress imports this module, but uses it only in Node.
  settings.alias = { "stream/web": "data:text/javascript,", ...settings.alias };
  return buildSync({ entryPoints: [path.join(web, entry)], ...settings }).outputFiles[0].text;
}

function listFiles(folder) {
  return fs.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    return entry.isDirectory() ? listFiles(name) : [name];
  });
}

/** Copies the game's data, and returns the copy's folder. The scripts lose their comments. */
function stageData(names) {
  const staged = path.join(compiled, "data");
  names.forEach((name) => fs.cpSync(path.join(root, name), path.join(staged, name)));
  const scripts = names.filter((name) => /^scripts\/.*\.lua$/.test(name));
  execFileSync("lua", [path.join(here, "../strip_comments.lua"), ...scripts], { cwd: staged });
  return staged;
}

/** The archive that runtime.js unpacks. */
function packPayload() {
  const names = DATA_FOLDERS.flatMap(listFiles).filter((name) => !NOT_READ_BY_THE_GAME.test(name));
  const staged = stageData(names);
  const files = [
    ["engine.wasm", fs.readFileSync(path.join(compiled, "engine.wasm"))],
    ["NOTICES.txt", fs.readFileSync(path.join(buildFolder, "NOTICES.txt"))],
    ...names.sort().map((name) => [name, fs.readFileSync(path.join(staged, name))]),
  ];
  const index = JSON.stringify(files.map(([name, bytes]) => [name, bytes.length]));
  const archive = Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, bytes]) => bytes)]);
  const settings = ["--check=crc32", "--lzma2=preset=6e,pb=0"];
  return execFileSync("xz", settings, { input: archive, maxBuffer: Infinity });
}

function payloadElements(payload) {
  const size = Math.ceil(payload.length / PROGRESS_STEPS);
  return Array.from({ length: PROGRESS_STEPS }, (_, step) => {
    const text = payload.subarray(step * size, (step + 1) * size).toString("base64");
    return (
      `<script class="payload" type="text/plain">${text}</script>` +
      `<script>document.querySelector("#loading progress").value=${step + 1}</script>`
    );
  }).join("\n");
}

const icon = fs.readFileSync(path.join(root, "assets/icons/64x64/picket.png"), "base64");
const payload = payloadElements(packPayload());
const engine = bundle("engine.js", {
  globalName: "PicketEngine",
  alias: { "emscripten-loader": path.join(compiled, "engine.js") },
  define: { PICKET_VERSION: JSON.stringify(version) },
  logLevel: "error",
});

/** Fills the `head` and `program` comments of a template, and returns the page's bytes. */
function makePage(template, stylesheet, script) {
  const parts = {
    head: `<meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="${POLICY}">
      <link rel="icon" href="data:image/png;base64,${icon}">
      <style>${bundle(stylesheet, { loader: { ".png": "dataurl" } })}</style>`,
    program: `<div id="loading">Loading Picket<progress max="${PROGRESS_STEPS + 1}" value="0"></progress>
      <noscript>This page needs JavaScript.</noscript></div>
      ${payload}
      <script id="engine">${engine}</script>
      <script>${script}</script>`,
  };
  const html = fs.readFileSync(path.join(web, template), "utf8");
  const page = Buffer.from(html.replace(/<!-- (head|program) -->/g, (_, name) => parts[name]));
  const file = path.join(outputFolder, path.basename(template));
  const sizes = { "on disk": page.length, gzipped: zlib.gzipSync(page).length };
  fs.writeFileSync(file, page);
  console.error(`picket: made ${file}, of ${page.length} bytes, or ${sizes.gzipped} gzipped`);
  return sizes;
}

const workshop = bundle("workshop/main.js", writeWorkshopData(root, compiled));
makePage("workshop/workshop.html", "workshop/workshop.css", workshop);

const sizes = makePage("picket.html", "picket.css", bundle("main.js"));
for (const [measure, limit] of Object.entries(LIMITS)) {
  if (sizes[measure] >= limit) {
    console.error(`picket: picket.html must be under ${limit} bytes ${measure}`);
    process.exitCode = 1;
  }
}
