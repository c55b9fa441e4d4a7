// Uses workshop.html as an author would.
import { Browser, By, FROM_FILE, Key } from "./browser.mjs";

/** The text of a mission with this body for `run`, which starts on line 2. */
export const missionWith = (body) =>
  `return { title = "Test", location = "kestrel_gate", run = function()\n${body}\nend }\n`;

export class Workshop {
  /** Starts a browser with a new profile. `options` are as for Browser.open. */
  static async open(t, address = `${FROM_FILE}workshop.html`, options = {}) {
    const workshop = new Workshop();
    workshop.browser = await Browser.open(t, options);
    await workshop.go(address);
    return workshop;
  }

  async go(address) {
    await this.browser.go(address);
    await this.shows("body.ready");
  }

  async reload() {
    await this.browser.reload();
    await this.shows("body.ready");
  }

  /** The text, or the value, of each element that matches. */
  read(selector) {
    return this.browser.run(
      `return [...document.querySelectorAll(arguments[0])]
         .map((node) => (node.matches("input") ? node.value : node.textContent))`,
      selector,
    );
  }

  /** Waits for an element that matches and has this in its text. */
  shows(selector, text = "") {
    const isShown = async () => (await this.read(selector)).some((each) => each.includes(text));
    return this.browser.until(isShown, selector, text);
  }

  /** Clicks the first element that matches and has this in its text. */
  async click(selector, text = "") {
    await this.shows(selector, text);
    const index = (await this.read(selector)).findIndex((each) => each.includes(text));
    try {
      await (await this.browser.driver.findElements(By.css(selector)))[index].click();
    } catch (error) {
      if (error.name !== "StaleElementReferenceError") throw error;
      await this.click(selector, text); // a check has just redrawn it
    }
  }

  type(text) {
    return this.browser.driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform();
  }

  async rename(name) {
    await this.click("#name");
    await this.browser.keys([Key.CONTROL, "a"]);
    await this.type(name + Key.ENTER);
  }

  /** Puts the cursor at the end of the line that has this text. */
  async goToEndOf(text) {
    await this.click(".cm-line", text);
    await this.browser.keys(Key.END, Key.END); // the first may stop where the line wraps
  }

  async drop(name, content) {
    await this.browser.drop("#editor", { [name]: content });
  }

  async openText(name, text) {
    await this.drop(`${name}.lua`, text);
    await this.shows("#name", name);
  }

  async code() {
    return (await this.read(".cm-line")).join("\n");
  }

  /** The stored drafts, by name. */
  async drafts() {
    const stored = await this.browser.run("return Object.entries(localStorage)");
    const drafts = stored.filter(([key]) => key.includes("/drafts/"));
    return Object.fromEntries(drafts.map(([key, text]) => [key.split("/drafts/")[1], text]));
  }

  async shareLink() {
    await this.click("#share");
    await this.shows("#sharing[open]");
    const [link] = await this.read("#link");
    await this.click("#sharing .close");
    return link;
  }

  async pasteLink(link) {
    await this.click("#show-library");
    await this.click("#pasted-link");
    await this.browser.run("document.activeElement.value = arguments[0]", link);
    await this.click("#paste-link button");
  }
}
