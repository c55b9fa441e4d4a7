// Films and suspended flights in picket.html.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { Browser, Key, serve, sleep } from "./support/browser.mjs";
import {
  chooseOnTitle,
  IS_FLYING,
  launchFirstMission,
  pressEnterUntil,
  SAVE,
} from "./support/player.mjs";

const PICKET = path.resolve(process.env.PICKET_BUILD ?? "build", "picket");

async function openTitle(t) {
  const browser = await Browser.open(t);
  await browser.go(`${(await serve(t)).address}picket.html`);
  await browser.screen("Picket: title");
  return browser;
}

test("a film that was made natively can be taken over, and gives the native report", async (t) => {
  const browser = await openTitle(t);
  const file = path.join(browser.folder, "native.film");
  const report = execFileSync(PICKET, ["sim", "4", "--json", "--film", file], { encoding: "utf8" });
  for (const args of [
    ["film", "a.film", "--json"],
    ["sim", "a.film", "--from", "120", "--json"],
  ]) {
    const printed = await browser.driver.executeAsyncScript(
      `const [args, bytes, done] = arguments, lines = [];
       const options = { files: { "a.film": new Uint8Array(bytes) }, print: (line) => lines.push(line) };
       picketRuntime.run(args, options).status.then(() => done(lines));`,
      args,
      [...fs.readFileSync(file)],
    );
    assert.deepEqual(printed, [report.trim()]);
  }
});

test("closing the page in mid-flight suspends the flight, which resumes paused", async (t) => {
  const browser = await openTitle(t);
  await launchFirstMission(browser);
  await sleep(2000);
  await browser.reload();
  const { suspended } = JSON.parse(await browser.run("return localStorage[arguments[0]]", SAVE));
  assert.ok(suspended.seconds >= 1);

  await pressEnterUntil(browser, "return document.title.endsWith('flight in progress')");
  await browser.keys(Key.ENTER);
  await browser.screen(`Picket: paused at 0:${String(suspended.seconds).padStart(2, "0")}`);
  await browser.picture("resumed");
  await browser.keys(Key.ENTER);
  await browser.until(IS_FLYING);
});

test("a dropped film plays, is kept through a reload, and downloads", async (t) => {
  const browser = await openTitle(t);
  const file = path.join(browser.folder, "native.film");
  execFileSync(PICKET, ["sim", "4", "--film", file]);
  await browser.drop("#stage", { "native.film": fs.readFileSync(file) });
  await browser.screen("Picket: film");
  await browser.picture("film");
  await browser.keys("p", Key.ARROW_DOWN, Key.ENTER);
  await browser.screen("Picket: name the film");
  await browser.keys("o", "k", Key.ENTER);
  await browser.screen("Picket: film");
  await sleep(500); // for IndexedDB
  await browser.reload();
  await browser.screen("Picket: title");
  await chooseOnTitle(browser, "Film room");
  await browser.screen("Picket: film room");
  await browser.keys("e");
  assert.deepEqual(await browser.download(/^ok .*\.film$/), fs.readFileSync(file));
});
