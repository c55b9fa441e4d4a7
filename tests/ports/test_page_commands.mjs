// Command lines in the page's address, and the same results as the native build.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { json } from "node:stream/consumers";
import test from "node:test";
import { promisify } from "node:util";
import { Browser, FROM_FILE } from "./support/browser.mjs";
import { beginCampaign } from "./support/player.mjs";

const PAGE = `${FROM_FILE}picket.html`;
const BUILD = path.resolve(process.env.PICKET_BUILD ?? "build");

const native = (...args) => execFileSync(`${BUILD}/picket`, args, { encoding: "utf8" });

async function follow(browser, link) {
  await browser.go(`${PAGE}#${link}`);
  await browser.until("return /^\\d/.test(output.dataset.status)");
  return browser.run("return [Number(output.dataset.status), output.textContent]");
}

/** Runs a suite from tests/, with every command that it gives going to the browser. */
async function runLuaSuite(t, browser, suite, only) {
  const relay = http.createServer(async (request, response) => {
    const result = await browser.driver.executeAsyncScript(
      `const [{ args, files }, done] = arguments, result = { out: "", err: "" };
       const print = (line, isError) => (result[isError ? "err" : "out"] += line + "\\n");
       picketRuntime.run(args, { files, print }).status.then((status) => done({ ...result, status }));`,
      await json(request),
    );
    response.end(JSON.stringify(result));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => relay.close());
  const env = {
    ...process.env,
    PICKET: path.resolve("tests/ports/support/picket_in_browser.mjs"),
    PICKET_RELAY: `http://127.0.0.1:${relay.address().port}`,
    LUA_PATH: "tests/?.lua",
    SCRATCH: path.join(browser.folder, "scratch"),
    ...(only && { PICKET_ONLY: only }),
  };
  const { stdout } = await promisify(execFile)(`${BUILD}/tests/run_lua`, [suite], { env }).catch(
    (error) => assert.fail(error.stdout + error.stderr),
  );
  assert.match(stdout, /^ok /m);
}

test("the twelve missions, a patrol and a road give the native reports, with their hashes", async (t) => {
  const browser = await Browser.open(t);
  const commands = Array.from({ length: 12 }, (_, index) => ["sim", String(index + 1), "--json"]);
  commands.push(["sim", "long-patrol", "--ship", "lancer", "--json"]);
  for (const args of [...commands, ["causeway", "sim", "17", "--json"]]) {
    assert.deepEqual(await follow(browser, args.join("+")), [0, native(...args)]);
  }
  await browser.picture("output");
});

test("runaway scripts end as they do natively", async (t) => {
  const browser = await Browser.open(t);
  await follow(browser, "--version");
  // The short form has endless loops, runaway recursion and too much memory.
  const cases = process.env.PICKET_FULL ? [null] : ["local function f", "s = s .. s", "t[#t + 1]"];
  for (const only of cases) {
    await runLuaSuite(t, browser, "tests/engine/test_sandbox_limits.lua", only);
  }
});

test("a link is only text, writes no file and changes no save", async (t) => {
  const browser = await Browser.open(t);
  const [status, message] = await follow(browser, "sim+%3Cimg%20src=x%3E%");
  assert.equal(status, 1);
  assert.match(message, /<img src=x>%/);
  assert.equal(await browser.run("return document.images.length"), 0);

  for (const link of ["sim+1+--wav+a.wav", "sim+1+--shot+1:/saves/picket/a.png", "new+/tmp/mod"]) {
    const [status, message] = await follow(browser, link);
    assert.equal(status, 1, link);
    assert.match(message, /Permission denied/);
  }

  await browser.go(`${PAGE}#play+3`);
  await browser.until("return document.body.classList.contains('gameplay')");
  await browser.go(`${PAGE}#--pilot+ace`);
  await browser.screen("Picket: title");
  await beginCampaign(browser);
  await browser.screen("Picket: act 1");
  assert.match(await browser.run("return warning.textContent"), /ends when the page closes/);
  assert.equal(await browser.run("try { return localStorage.length } catch { return 0 }"), 0);
});
