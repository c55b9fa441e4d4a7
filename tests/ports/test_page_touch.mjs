// picket.html on a phone. Only Chromium can stand in for one.
import assert from "node:assert/strict";
import test from "node:test";
import { BROWSER, Browser, By, FROM_FILE } from "./support/browser.mjs";
import { picturePoint, ROAD } from "./support/player.mjs";

const PHONES = { upright: { width: 390, height: 760 }, sideways: { width: 844, height: 350 } };

/** `steps` are WebDriver's actions for one finger. */
async function touch(browser, ...steps) {
  await browser.finger(
    steps.map((step) => (step.origin ? { type: "pointerMove", ...step } : step)),
  );
  await browser.frames();
}

// Looks for the buttons' blue in the top row of the hint bar.
const HINTS_ARE_BUTTONS = `return document.querySelector("canvas").getContext("2d")
  .getImageData(0, 188, 320, 1).data.join().includes("0,0,170,255,".repeat(20))`;

const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };
const at = async (browser, selector) => ({
  origin: await browser.driver.findElement(By.css(selector)),
  x: 0,
  y: 0,
});

for (const [name, phone] of Object.entries(PHONES)) {
  test(
    `${name}, Causeway is played by touch alone`,
    { skip: BROWSER !== "chromium" },
    async (t) => {
      const browser = await Browser.open(t, { phone });
      const tap = async (place) => touch(browser, await place, DOWN, UP);
      await browser.go(`${FROM_FILE}picket.html`);
      await browser.screen("Picket: title");
      const notice = await browser.driver.findElement(By.id("needs-keyboard")).getText();
      assert.match(notice, /needs a keyboard or a gamepad/);
      await browser.picture(`${name}-notice`);

      await tap(at(browser, "#needs-keyboard a"));
      await browser.screen("Causeway: title");
      await browser.picture(`${name}-title`);
      await tap(picturePoint(browser, 62, 120));
      await browser.screen("Causeway: map");
      await browser.picture(`${name}-map`);
      assert.ok(await browser.run(HINTS_ARE_BUTTONS));
      await browser.keys("x");
      assert.ok(!(await browser.run(HINTS_ARE_BUTTONS)));
      await tap(picturePoint(browser, 4, 196));
      await tap(at(browser, "[data-action=back]"));
      await browser.screen("Causeway: title");

      await browser.drop("#stage", { "straight.json": ROAD });
      await browser.screen("Causeway: road");
      await browser.picture(`${name}-road`);
      await tap(at(browser, "[data-action=pause]"));
      await browser.screen("Causeway: pause");
      await browser.picture(`${name}-pause`);
      await tap(picturePoint(browser, 160, 82));
      await browser.screen("Causeway: road");
      await touch(browser, await at(browser, "[data-action=accelerate]"), DOWN);
      await browser.screen("Causeway: results");
    },
  );
}
