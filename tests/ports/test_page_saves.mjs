// Saves and dropped files in picket.html: export and import, two tabs, and closing with unsaved work.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { BROWSER, Browser, By, Key, serve } from "./support/browser.mjs";
import { chooseOnTitle } from "./support/player.mjs";

const { ARROW_DOWN: DOWN, ARROW_UP: UP, ENTER, ESCAPE } = Key;
const EXPORT = path.resolve("tests/fixtures/saved/export-1.saves");

const mission = (title) => `return { title = "${title}", location = "kestrel_gate",
  wing = { "Vane" }, run = function() wait(0.5) wing[1]:destroy(0) wait(600) end }`;

const stored = async (browser, name) =>
  JSON.parse(
    (await browser.run("return localStorage[arguments[0]]", `picket/${name}.json`)) ?? null,
  );

async function open(t, fragment = "") {
  const browser = await Browser.open(t);
  browser.address = `${(await serve(t)).address}picket.html`;
  await browser.go(browser.address + fragment);
  await browser.until("return document.title.endsWith(': title')");
  return browser;
}

async function pageTo(browser, title) {
  await browser.until(
    async () => (await browser.driver.getTitle()) === title || browser.keys(ENTER),
  );
}

function zipOf(browser, title) {
  const folder = fs.mkdtempSync(path.join(browser.folder, "mod-"));
  fs.mkdirSync(`${folder}/missions`);
  fs.writeFileSync(`${folder}/missions/m1.lua`, mission(title));
  fs.writeFileSync(`${folder}/missions/campaign.json`, '{"missions": ["m1"]}');
  execFileSync("cmake", ["-E", "tar", "cf", "mod.zip", "--format=zip", "missions"], {
    cwd: folder,
  });
  return fs.readFileSync(`${folder}/mod.zip`);
}

// Only Chromium's driver can answer a picker that a script has opened.
test("an export is imported with the picker", { skip: BROWSER !== "chromium" }, async (t) => {
  const browser = await open(t);
  await chooseOnTitle(browser, "Options");
  await browser.keys(UP, UP, ENTER, DOWN);
  await browser.picture("saves");
  await browser.keys(ENTER);
  await browser.driver.findElement(By.id("file-picker")).sendKeys(EXPORT);
  await browser.screen("Picket: import");
  await browser.keys(ENTER);
  assert.equal((await stored(browser, "campaign-1")).kills, 74);
});

test("saves that are dropped on Causeway outlive a reload, and download again", async (t) => {
  const browser = await open(t, "#causeway");
  await browser.drop("#stage", { "mine.saves": fs.readFileSync(EXPORT) });
  await browser.screen("Causeway: import");
  await browser.picture("import");
  await browser.keys(ENTER);
  await browser.screen("Causeway: imported");

  await browser.reload();
  await browser.screen("Causeway: title");
  await browser.keys(UP, UP, ENTER, UP, UP, ENTER, ENTER);
  const { files } = JSON.parse(await browser.download(/^picket-.*\.saves$/));
  await browser.picture("exported");
  const contents = (list, name) => JSON.parse(list.find((file) => file.name === name).text);
  const original = JSON.parse(fs.readFileSync(EXPORT)).files;
  assert.equal(files.length, original.length);
  for (const name of ["causeway-01", "road-c-te-d-or"]) {
    assert.deepEqual(contents(files, name), contents(original, name));
  }
  const { career, ...campaign } = contents(files, "campaign-1");
  const migrated = { ...contents(original, "campaign-1"), version: 2 };
  migrated.pilots[3].death.killer = "revenant";
  assert.deepEqual(campaign, migrated);
  assert.equal(career.callsign, "Picket");

  await browser.keys(ESCAPE, ESCAPE, ESCAPE, UP, UP, ENTER, UP, ENTER, UP, ENTER);
  assert.equal(JSON.parse(await browser.download(/^road-.*json$/)).name, "Côte d'Or");
});

test("a mod is replaced by its new version, but not by a broken one", async (t) => {
  const browser = await open(t, "#causeway");
  await browser.drop("#stage", { "night.zip": zipOf(browser, "Old") });
  await browser.screen("Picket: install");
  assert.equal(await browser.run("return document.body.dataset.game"), "picket");
  await browser.drop("#stage", { "night.zip": zipOf(browser, "New") });
  await browser.frames(10);
  await browser.drop("#stage", { "night.zip": "PK" });
  await browser.frames(10);
  await browser.picture("broken-zip");
  await pageTo(browser, "Picket: New");
});

test("an installed mod outlives a reload, until it is removed", async (t) => {
  const browser = await open(t);
  await browser.drop("#stage", { "night.zip": zipOf(browser, "Night") });
  await browser.screen("Picket: install");
  await browser.keys(Key.ARROW_RIGHT, ENTER);
  await browser.screen("Picket: mod");
  assert.ok(await browser.run("return 'picket/mods/night.zip' in localStorage"));

  await browser.reload();
  await browser.screen("Picket: title");
  await chooseOnTitle(browser, "Mods");
  await browser.keys(ENTER);
  await browser.screen("Picket: mod");
  await browser.keys(UP, ENTER, Key.ARROW_RIGHT, ENTER);
  await browser.screen("Picket: mods");
  assert.ok(await browser.run("return !('picket/mods/night.zip' in localStorage)"));
});

test("a mission that is dropped again reloads", async (t) => {
  const browser = await open(t);
  await browser.drop("#stage", { "raid.lua": mission("Raid").replace("wait(600)", "wait(") });
  await browser.screen("Picket: error");
  await browser.picture("mission-error");
  await browser.drop("#stage", { "raid.lua": mission("Raid") });
  await browser.screen("Picket: Raid");
  await browser.drop("#stage", { "raid.lua": mission("Raid").replace("600", "500") });
  await browser.until("return document.title.includes('paused at')");
});

test("a tab that was left open takes up a death from another", async (t) => {
  const browser = await open(t);
  const [first, mod] = [await browser.driver.getWindowHandle(), zipOf(browser, "Raid")];
  await browser.drop("#stage", { "night.zip": mod });
  await browser.screen("Picket: install");
  await pageTo(browser, "Picket: briefing");

  await browser.newTab();
  await browser.go(browser.address);
  await browser.drop("#stage", { "night.zip": mod });
  await browser.screen("Picket: install");
  await pageTo(browser, "Picket: Raid");
  await browser.until(async () => (await stored(browser, "mod-night-campaign-1")).pilots[0].death);
  await browser.driver.close();

  await browser.driver.switchTo().window(first);
  await pageTo(browser, "Picket: wardroom");
  await browser.picture("other-tab");
  assert.ok((await stored(browser, "mod-night-campaign-1")).pilots[0].death);
  assert.equal(await stored(browser, "mod-night-campaign-2"), null);
});

test("leaving what a link has started goes to the title", async (t) => {
  const browser = await open(t);
  for (const [link, screen, keys, title] of [
    ["#play+1", "Picket: paused", [UP, ENTER], "Picket: title"],
    ["#causeway+edit", "Causeway: editor menu", [ESCAPE, ESCAPE], "Causeway: title"],
  ]) {
    await browser.go(browser.address + link);
    await browser.until(
      async () => (await browser.driver.getTitle()) === screen || browser.keys("p"),
    );
    await browser.picture(screen.replace(": ", "-"));
    await browser.driver
      .actions()
      .sendKeys(...keys)
      .perform();
    await browser.screen(title);
  }
});

test("a road that is saved in a link's editor can be kept on leaving", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${(await serve(t)).address}picket.html#causeway+edit+4`);
  await browser.screen("Causeway: editor");
  await browser.keys("x", [Key.CONTROL, "s"]);
  assert.equal(await browser.run("return localStorage.length"), 0);
  await browser.run("window.confirm = () => true");
  await browser.driver.actions().sendKeys(ESCAPE).perform();
  await browser.screen("Causeway: title");
  assert.match(await browser.run("return Object.keys(localStorage).join()"), /^picket\/road-/);
});

test("the page asks before closing only while a road is unsaved", async (t) => {
  const browser = await open(t, "#causeway");
  const wouldAsk = () =>
    browser.run("return !dispatchEvent(new Event('beforeunload', { cancelable: true }))");
  await browser.keys(DOWN, ENTER, ENTER);
  await browser.screen("Causeway: editor");
  assert.equal(await wouldAsk(), false);
  await browser.keys("x");
  assert.equal(await wouldAsk(), true);
  await browser.keys([Key.CONTROL, "s"]);
  await browser.picture("road-saved");
  assert.equal(await wouldAsk(), false);
  assert.ok(await stored(browser, "road-1"));
});

test("a patrol's choice of contact outlives a reload, and no campaign is made", async (t) => {
  const browser = await open(t);
  await browser.keys(DOWN, DOWN, ENTER);
  await pageTo(browser, "Picket: launch");
  await browser.reload();
  await browser.screen("Picket: title");
  await browser.keys(DOWN, DOWN, ENTER);
  await browser.screen("Picket: run");
  await browser.keys(ENTER);
  await browser.screen("Picket: paused at 0:00");
  await browser.picture("patrol-resumed");
  assert.equal(await stored(browser, "campaign-1"), null);
});
