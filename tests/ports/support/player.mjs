// Steps and files that the suites for picket.html share.
import { By, Key } from "./browser.mjs";

export const WARNING = "return !warning.hidden && warning.textContent";
export const IS_FLYING = "return document.body.classList.contains('gameplay')";
export const SAVE = "picket/campaign-1.json";

export const ROAD = JSON.stringify({
  version: 1,
  name: "Straight",
  world: "zarah",
  gravity: 8,
  fuel: 100,
  oxygen: 50,
  rows: Array(20).fill("======="),
});

export async function pressEnterUntil(browser, condition) {
  await browser.until(async () => (await browser.run(condition)) || browser.keys(Key.ENTER));
}

// The title's last entries, from the end. The ways to play are listed before them.
const LAST_ENTRIES = ["Causeway", "Credits", "Options", "Flight manual", "Film room", "Mods"];

/** Escape selects the title's last entry. */
export async function chooseOnTitle(browser, label) {
  const steps = Array(LAST_ENTRIES.indexOf(label)).fill(Key.ARROW_UP);
  await browser.keys(Key.ESCAPE, ...steps, Key.ENTER);
}

/** From the title, in the first slot and with the callsign that is offered. */
export async function beginCampaign(browser) {
  await browser.keys(Key.ENTER, Key.ENTER);
  await browser.screen("Picket: callsign");
  await browser.keys(Key.ENTER);
}

export async function launchFirstMission(browser) {
  await browser.screen("Picket: title");
  await beginCampaign(browser);
  await browser.screen("Picket: act 1");
  await pressEnterUntil(browser, "return document.title === 'Picket: The Beacon Line'");
}

export async function hold(browser, key, whileHeld) {
  await browser.driver.actions().keyDown(key).perform();
  await whileHeld();
  await browser.driver.actions().keyUp(key).perform();
}

/** A pointer's move to a pixel of the 320x200 picture. */
export async function picturePoint(browser, x, y) {
  const origin = await browser.driver.findElement(By.css("canvas"));
  const { width, height } = await origin.getRect();
  return {
    origin,
    x: Math.round((x / 320 - 0.5) * width),
    y: Math.round((y / 200 - 0.5) * height),
  };
}
