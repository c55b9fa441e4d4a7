// Plays picket.html as a player would.
import assert from "node:assert/strict";
import test from "node:test";
import { BROWSER, Browser, By, FROM_FILE, Key, serve } from "./support/browser.mjs";
import {
  hold,
  IS_FLYING,
  launchFirstMission,
  picturePoint,
  pressEnterUntil,
  ROAD,
  WARNING,
} from "./support/player.mjs";

// The part of the sky above the gunsight, where nothing moves unless the ship turns.
const READ_SKY = `return document.querySelector("canvas").getContext("2d")
  .getImageData(60, 45, 200, 20).data.join()`;

// Keeps the loudest sample that the game has given the browser in `loudness`.
const LISTEN_TO_SOUND = `window.loudness = 0;
  const { getChannelData } = AudioBuffer.prototype;
  AudioBuffer.prototype.getChannelData = function (channel) {
    const samples = getChannelData.call(this, channel);
    queueMicrotask(() => (window.loudness = Math.max(window.loudness, ...samples)));
    return samples;
  };`;

function shareChanged(before, after) {
  const [a, b] = [before.split(","), after.split(",")];
  return a.filter((value, index) => value !== b[index]).length / a.length;
}

async function playBothGames(t, address, name) {
  const browser = await Browser.open(t);
  await browser.go(`${address}picket.html`);
  await browser.screen("Picket: title");
  await browser.picture(`${name}-title`);
  await launchFirstMission(browser);
  await browser.frames(30);
  const sky = await browser.run(READ_SKY);
  await hold(browser, Key.ARROW_LEFT, () =>
    browser.until(async () => shareChanged(sky, await browser.run(READ_SKY)) > 0.3),
  );
  await browser.keys(Key.SPACE, Key.TAB);
  await browser.picture(`${name}-flight`);
  await browser.keys(Key.ESCAPE);
  await browser.screen("Picket: paused");

  await browser.reload();
  await browser.screen("Picket: title");
  await browser.keys(Key.ENTER);
  await browser.picture(`${name}-slots`);
  const warning = await browser.run(WARNING);
  if (warning) {
    assert.equal(`${BROWSER} ${name}`, "webkit file", warning); // only it may refuse storage
    assert.match(warning, /will not let the page store/);
  } else {
    await browser.keys(Key.ENTER);
    await browser.screen("Picket: wardroom"); // a new campaign would start with its first act
  }

  await browser.driver.findElement(By.linkText("Causeway")).click();
  await browser.screen("Causeway: title");
  await browser.drop("#stage", { "straight.json": ROAD });
  await browser.screen("Causeway: road");
  await hold(browser, Key.ARROW_UP, () => browser.screen("Causeway: results"));
  await browser.picture(`${name}-results`);
}

test("from a file: a campaign survives a reload, and a road can be finished", (t) =>
  playBothGames(t, FROM_FILE, "file"));

test("from a server: the same, with no request but for the page", async (t) => {
  const { address, requests } = await serve(t);
  await playBothGames(t, address, "server");
  assert.deepEqual([...new Set(requests)], ["/picket.html"]);
});

test("the picture is the largest 4:3 that fits", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${FROM_FILE}picket.html`);
  await browser.screen("Picket: title");
  for (const size of [
    { width: 1100, height: 500 },
    { width: 600, height: 850 },
  ]) {
    await browser.driver.manage().window().setRect(size);
    await browser.frames(5);
    const [picture, stage] = await browser.run(`return ["canvas", "#stage"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect().toJSON())`);
    assert.ok(Math.abs(picture.width - Math.min(stage.width, (stage.height * 4) / 3)) < 1);
    assert.ok(Math.abs(picture.height - (picture.width * 3) / 4) < 1);
  }
  // The mouse still points at the right pixel: this one is in Options.
  const options = await picturePoint(browser, 195, 193);
  await browser.driver.actions().move(options).click().perform();
  await browser.screen("Picket: options");
});

test("a flight has sound and the browser's keys, and pauses when the player looks away", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${FROM_FILE}picket.html#play+1`);
  await browser.until(IS_FLYING);
  await browser.run(LISTEN_TO_SOUND);
  await browser.run(`window.leaked = [];
    addEventListener("keydown", (event) => event.defaultPrevented || leaked.push(event.code));`);
  await browser.keys(Key.SPACE, Key.TAB, Key.ARROW_DOWN);
  await browser.until("return loudness > 0.01");

  const resume = () => pressEnterUntil(browser, IS_FLYING);
  await browser.until(async () => {
    await browser.keys("x");
    return browser.run("return document.pointerLockElement !== null");
  });
  await browser.run("document.exitPointerLock()"); // as the browser does for Esc
  await browser.screen("Picket: paused");
  // Releasing a real Esc would end a lock that was taken while it was down, and so pause again.
  await hold(browser, Key.ESCAPE, async () => {
    await browser.until(IS_FLYING);
    await browser.frames(20);
    assert.equal(await browser.run("return document.pointerLockElement"), null);
  });

  const tab = await browser.driver.getWindowHandle();
  await browser.driver.switchTo().newWindow("tab");
  await browser.driver.close();
  await browser.driver.switchTo().window(tab);
  await browser.screen("Picket: paused");
  await resume();

  await browser.keys(Key.F5);
  await browser.until("return document.title.includes('paused at')");
  await browser.keys(Key.F9);
  assert.equal((await browser.download(/^screenshot.*png$/)).toString("latin1", 1, 4), "PNG");
  assert.deepEqual(await browser.run("return leaked"), []);
});

test("a gamepad works the menus", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${(await serve(t)).address}picket.html`);
  await browser.screen("Picket: title");
  await browser.frames();
  await browser.run(`
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Test Pad", index: 0, connected: true, mapping: "standard", timestamp: 1,
      axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));`);
  const [A, B, DOWN] = [0, 1, 13];
  const tap = async (...buttons) => {
    for (const [button, value] of buttons.flatMap((button) => [
      [button, 1],
      [button, 0],
    ])) {
      await browser.frames();
      await browser.run(
        `pad.buttons[${button}] = { pressed: !!${value}, value: ${value} }; pad.timestamp++`,
      );
    }
  };
  await tap(A);
  await browser.screen("Picket: campaigns");
  await tap(B, DOWN, A);
  await browser.screen("Picket: Instant action");
});

test("full screen is a key and a button", async (t) => {
  const browser = await Browser.open(t);
  await browser.go(`${FROM_FILE}picket.html`);
  await browser.screen("Picket: title");
  await browser.driver.findElement(By.id("full-screen")).click();
  await browser.until("return document.fullscreenElement?.contains(stage)");
  await browser.keys(Key.F10);
  await browser.until("return !document.fullscreenElement");
});
