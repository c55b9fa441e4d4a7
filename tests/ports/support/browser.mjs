// Drives the built pages in a real browser, through WebDriver. tools/test-ports sets:
//   PICKET_PAGES     the folder with the pages
//   PICKET_BROWSER   chromium, firefox or webkit
//   PICKET_PICTURES  a folder for screenshots, if they are wanted
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const require = createRequire(new URL("../../../tools/packaging/web/", import.meta.url));
const { WebDriver, By, Key } = require("selenium-webdriver");
const { Command, Name } = require("selenium-webdriver/lib/command");
const { Executor, HttpClient } = require("selenium-webdriver/http");
const { findFreePort } = require("selenium-webdriver/net/portprober");
const { waitForServer } = require("selenium-webdriver/http/util");

export { By, Key, sleep };
export const BROWSER = process.env.PICKET_BROWSER ?? "chromium";
const PAGES = path.resolve(process.env.PICKET_PAGES ?? "build/package");
const TIMEOUT_MS = 60_000;

const DRIVERS = {
  chromium: ({ downloads, phone, refuseStorage }) => ({
    program: "chromedriver",
    capabilities: {
      "goog:loggingPrefs": { browser: "SEVERE" },
      "goog:chromeOptions": {
        args: [
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--disable-component-update",
          ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
        ],
        prefs: {
          "download.default_directory": downloads,
          "profile.default_content_setting_values.cookies": refuseStorage ? 2 : 1,
        },
        mobileEmulation: phone && { deviceMetrics: { ...phone, pixelRatio: 2, touch: true } },
      },
    },
  }),
  firefox: ({ downloads, refuseStorage }) => ({
    program: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        args: ["-headless"],
        prefs: {
          "browser.download.folderList": 2,
          "browser.download.dir": downloads,
          "dom.storage.enabled": !refuseStorage,
        },
      },
    },
  }),
  webkit: () => ({ program: "WebKitWebDriver", capabilities: {} }), // needs a display
};

// Only Chromium's driver can read the console, so the page's own errors are collected too.
const COLLECT_ERRORS = `
  if (!window.testErrors) {
    const errors = (window.testErrors = []), log = console.error;
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    console.error = (...words) => (errors.push(words.join(" ")), log(...words));
  }`;

// WebKit's driver cannot answer the dialog that asks where a download goes.
const COLLECT_DOWNLOADS = `
  const { createObjectURL } = URL, blobs = {};
  window.testDownloads = [];
  URL.createObjectURL = (blob) => { const url = createObjectURL(blob); blobs[url] = blob; return url; };
  HTMLAnchorElement.prototype.click = async function () {
    testDownloads.push([this.download, [...new Uint8Array(await blobs[this.href].arrayBuffer())]]);
  };`;

/** The folder of pages as a file:// address. */
export const FROM_FILE = pathToFileURL(`${PAGES}/`).href;

/** Serves the pages on 127.0.0.1 until the test ends. `requests` lists every path asked for. */
export async function serve(t) {
  const requests = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url);
    fs.readFile(path.join(PAGES, path.basename(request.url)), (error, page) =>
      response.writeHead(error ? 404 : 200, { "content-type": "text/html" }).end(page),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => (server.close(), server.closeAllConnections()));
  return { address: `http://127.0.0.1:${server.address().port}/`, requests };
}

export class Browser {
  #errors = [];

  /**
   * Starts a browser with a new profile. When the test ends, it fails if the console had an error.
   * @param {{phone?: {width: number, height: number}, refuseStorage?: boolean}} options
   */
  static async open(t, options = {}) {
    const browser = new Browser();
    browser.folder = fs.mkdtempSync(path.join(os.tmpdir(), "picket-browser-"));
    browser.downloads = path.join(browser.folder, "Downloads");
    fs.mkdirSync(browser.downloads);
    const { program, capabilities } = DRIVERS[BROWSER]({ ...options, ...browser });
    const port = await findFreePort("127.0.0.1");
    const env = { ...process.env, HOME: browser.folder };
    const service = spawn(program, [`--port=${port}`], { env, stdio: "ignore" });
    t.after(async () => {
      try {
        const errors = await browser.errors();
        if (errors.length > 0) {
          throw new Error(`the console has errors:\n${errors.join("\n")}`);
        }
      } finally {
        await browser.#quit().catch(() => {});
        service.kill();
        fs.rmSync(browser.folder, { recursive: true, force: true, maxRetries: 10 });
      }
    });
    const address = `http://127.0.0.1:${port}`;
    await waitForServer(address, TIMEOUT_MS);
    const executor = new Executor(new HttpClient(address));
    browser.driver = await WebDriver.createSession(executor, capabilities);
    if (!options.phone) {
      await browser.driver.manage().window().setRect({ width: 1280, height: 860 });
    }
    return browser;
  }

  // Firefox would wait for ever for an answer from a tab that asks before it closes.
  async #quit() {
    for (const tab of BROWSER === "firefox" ? await this.driver.getAllWindowHandles() : []) {
      await this.driver.switchTo().window(tab);
      await this.driver.get("about:blank");
    }
    await this.driver.quit();
  }

  /** WebKit's driver leaves a new tab hidden, where nothing is drawn, so it gets a window. */
  newTab() {
    return this.driver.switchTo().newWindow(BROWSER === "webkit" ? "window" : "tab");
  }

  /** Runs the body of a function in the page. */
  run(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Every error in the console so far. */
  async errors() {
    this.#errors.push(...(await this.run("return window.testErrors?.splice(0) ?? []")));
    if (BROWSER === "chromium") {
      const entries = await this.driver.manage().logs().get("browser");
      this.#errors.push(...entries.map((entry) => entry.message));
    }
    return this.#errors;
  }

  /** Loads the address afresh, even if only its fragment differs, and waits for the progress bar to go. */
  async go(address) {
    await this.errors();
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.#loaded();
  }

  async reload() {
    await this.errors();
    await this.driver.navigate().refresh();
    await this.#loaded();
  }

  async #loaded() {
    await this.run(COLLECT_ERRORS + (BROWSER === "webkit" ? COLLECT_DOWNLOADS : ""));
    await this.until("return !document.getElementById('loading')");
  }

  /** Waits for a true result from a function, or from a script in the page, and returns it. */
  until(condition, ...args) {
    const test = typeof condition === "string" ? () => this.run(condition, ...args) : condition;
    return this.driver.wait(test, TIMEOUT_MS, String(condition), 50).catch(async (error) => {
      await this.picture("timed-out");
      throw new Error(`${error.message} (${args}); the title is ${await this.driver.getTitle()}`);
    });
  }

  /** The page's title names the game's screen, as in "Picket: title". */
  screen(title) {
    return this.until("return document.title === arguments[0]", title);
  }

  /** Waits until the game has drawn this many frames. */
  frames(count = 2) {
    return this.driver.executeAsyncScript(
      `let [left, done] = arguments;
       (function next() { left-- > 0 ? requestAnimationFrame(next) : done(); })();`,
      count,
    );
  }

  /** Taps each key in turn. A list is pressed together, as [Key.CONTROL, "c"]. */
  async keys(...keys) {
    for (const chord of keys.map((key) => [key].flat())) {
      const actions = this.driver.actions();
      chord.forEach((key) => actions.keyDown(key));
      chord.reverse().forEach((key) => actions.keyUp(key));
      await actions.perform();
      await this.frames();
    }
  }

  /** Performs WebDriver's actions for one finger on a touch screen. */
  finger(actions) {
    const source = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
    return this.driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source]));
  }

  /** Drops files, given as {name: text or Buffer}, on an element. */
  drop(selector, files) {
    return this.run(
      `const dataTransfer = new DataTransfer();
       for (const [name, bytes] of arguments[1]) {
         dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
       }
       document.querySelector(arguments[0]).dispatchEvent(
         new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));`,
      selector,
      Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
  }

  /** Waits for a finished download whose name matches, and returns its bytes. */
  async download(pattern) {
    const isDone = (name) => pattern.test(name) && fs.statSync(this.#downloaded(name)).size > 0;
    const name = await this.until(async () => {
      for (const [name, bytes] of await this.run("return window.testDownloads?.splice(0) ?? []")) {
        fs.writeFileSync(this.#downloaded(name), Buffer.from(bytes));
      }
      return fs.readdirSync(this.downloads).find(isDone);
    });
    return fs.readFileSync(this.#downloaded(name));
  }

  #downloaded(name) {
    return path.join(this.downloads, name);
  }

  async picture(name) {
    const folder = process.env.PICKET_PICTURES;
    if (folder) {
      const file = path.join(folder, `${BROWSER}-${name}.png`);
      fs.writeFileSync(file, await this.driver.takeScreenshot(), "base64");
    }
  }
}
