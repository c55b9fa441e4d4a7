// Saves, dropped files, downloads and the clipboard in picket.html.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { BROWSER, Browser, By, Key, serve } from "./support/browser.mjs";
import {
  beginCampaign,
  chooseOnTitle,
  IS_FLYING,
  launchFirstMission,
  pressEnterUntil,
  ROAD,
  SAVE,
  WARNING,
} from "./support/player.mjs";

const STORED = "return Object.entries(localStorage)";

async function openTitle(t, link = "") {
  const browser = await Browser.open(t);
  browser.page = `${(await serve(t)).address}picket.html`;
  await browser.go(browser.page + link);
  await browser.until("return document.title.endsWith(': title')");
  return browser;
}

function zip(browser, files) {
  const folder = path.join(browser.folder, "mod");
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  execFileSync("zip", ["-qr", "../mod.zip", "."], { cwd: folder });
  return fs.readFileSync(`${folder}.zip`);
}

const mission = (body) =>
  `return { title = "Test", location = "kestrel_gate", wing = { "Vane" }, run = function() ${body} end }`;

test("a dropped mod's campaign is played, and a death is stored while the flight goes on", async (t) => {
  const browser = await openTitle(t);
  const mod = zip(browser, {
    "missions/campaign.json": '{"missions": ["première"]}',
    "missions/première.lua": mission("wait(1) wing[1]:destroy() wait(999)"),
  });
  await browser.drop("body", { "ma campagne.zip": mod });
  await browser.screen("Picket: install");
  await pressEnterUntil(browser, IS_FLYING);
  await browser.keys("x"); // skips the launch
  const hasDeath = async () => (await browser.run(STORED)).some(([, text]) => /"death"/.test(text));
  await browser.until(hasDeath);
  assert.ok(await browser.run(IS_FLYING));
  await browser.reload();
  assert.ok(await hasDeath());
});

test("a mission from the file picker is flown", async (t) => {
  const browser = await openTitle(t);
  const file = path.join(browser.folder, "test.lua");
  fs.writeFileSync(file, `\ufeff${mission("wait(999)")}\r\n`);
  await browser.run("HTMLInputElement.prototype.click = () => {}"); // WebDriver cannot work the dialog
  await browser.driver.findElement(By.id("open-file")).click();
  await browser.driver.findElement(By.id("file-picker")).sendKeys(file);
  await browser.screen("Picket: Test");
});

test("a second tab finds the first one's campaign, and keeps both", async (t) => {
  const browser = await openTitle(t);
  const first = await browser.driver.getWindowHandle();
  await browser.keys(Key.ENTER); // this tab now shows three empty slots
  await browser.screen("Picket: campaigns");
  await browser.newTab();
  await browser.go(browser.page);
  await launchFirstMission(browser);
  await browser.keys(Key.ESCAPE); // leaving the tab would also save the flight
  await browser.screen("Picket: paused");
  const saved = await browser.run("return localStorage[arguments[0]]", SAVE);
  assert.equal(JSON.parse(saved).acts_seen, 1);

  await browser.driver.switchTo().window(first);
  await browser.keys(Key.ENTER);
  await browser.screen("Picket: callsign");
  await browser.keys(Key.ENTER);
  await browser.until("return localStorage['picket/campaign-2.json']");
  assert.equal(await browser.run("return localStorage[arguments[0]]", SAVE), saved);
});

test("saves are exported as a download, and imported in another profile", async (t) => {
  const browser = await openTitle(t);
  await beginCampaign(browser);
  const saved = await browser.until("return localStorage[arguments[0]]", SAVE);
  await browser.reload();
  await browser.screen("Picket: title");
  await chooseOnTitle(browser, "Options");
  await browser.keys(Key.UP, Key.UP, Key.ENTER);
  await browser.screen("Picket: saves");
  await browser.keys(Key.ENTER);
  const exported = await browser.download(/\.saves$/);

  const other = await openTitle(t);
  await other.drop("#stage", { "picket.saves": exported });
  await other.screen("Picket: import");
  await other.picture("import");
  await other.keys(Key.ENTER);
  const imported = await other.until("return localStorage[arguments[0]]", SAVE);
  assert.deepEqual(JSON.parse(imported), JSON.parse(saved));
});

test("the road editor pastes from the clipboard, and copies to it", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${(await serve(t)).address}picket.html#causeway+edit+1`);
  await browser.screen("Causeway: editor");
  await browser.run(`window.box = document.body.appendChild(document.createElement("textarea"))`);
  const inBox = async (key) => {
    await browser.run("box.focus(); box.select()");
    await browser.keys([Key.CONTROL, key]);
    await browser.run("stage.focus()");
  };
  await browser.run("box.value = arguments[0]", ROAD);
  await inBox("x");
  await browser.keys([Key.CONTROL, "v"]);
  await browser.frames(10);
  await browser.picture("editor");
  await browser.keys([Key.CONTROL, "c"]);
  await browser.frames(10);
  await inBox("v");
  const copied = await browser.run("return box.value");
  assert.notEqual(copied, ROAD); // the editor lays the text out differently
  assert.deepEqual(JSON.parse(copied).rows, JSON.parse(ROAD).rows);
});

test("full storage is reported at once, and the save follows when there is room", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${(await serve(t)).address}picket.html`);
  await browser.screen("Picket: title");
  await browser.run(`for (let size = 1 << 22, i = 0; size > 0; ) {
    try { localStorage["filler" + i++] = "x".repeat(size); } catch { size >>= 1; } }`);
  await beginCampaign(browser);
  assert.match(await browser.until(WARNING), /storage .* is full/);
  await browser.picture("full");
  await browser.run("localStorage.clear()");
  await browser.until("return localStorage[arguments[0]] && warning.hidden", SAVE);
});

test("refused storage is reported before play", { skip: BROWSER === "webkit" }, async (t) => {
  const browser = await Browser.open(t, { refuseStorage: true });
  await browser.go(`${(await serve(t)).address}picket.html`);
  assert.match(await browser.until(WARNING), /will not let the page store/);
  await launchFirstMission(browser);
  await browser.picture("refused");
});
