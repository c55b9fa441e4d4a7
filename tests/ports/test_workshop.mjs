// Writes, flies, keeps and shares missions in workshop.html.
import assert from "node:assert/strict";
import test from "node:test";
import zlib from "node:zlib";
import { BROWSER, By, FROM_FILE, Key, serve, sleep } from "./support/browser.mjs";
import { Workshop, missionWith } from "./support/workshop.mjs";

const MARKED_ERROR = ".cm-line:has(.cm-lintRange-error)";

const linkTo = (content) =>
  `${FROM_FILE}workshop.html#mission=${zlib.deflateSync(content).toString("base64url")}`;

test("change a line and press F5, break it, and fly its link in a new profile", async (t) => {
  const author = await Workshop.open(t);
  const { browser } = author;
  await author.shows("#check-status", "Passed");
  await author.goToEndOf("wait(6)");
  await author.type('\nprint("six seconds")');
  await browser.keys(Key.F5);
  await author.shows("#printed", "six seconds");

  await browser.keys(Key.F9);
  await author.goToEndOf("Raiders, ahead");
  await author.type(`${Key.LEFT.repeat(2)} Wake up!`);
  await browser.keys(Key.F5);
  // The flight is the same, so it stays past the six seconds that it had reached.
  await browser.until("return /paused at (?!0:0[0-5])/.test(document.title)");
  await browser.keys("c");
  await browser.screen("Picket: paused at 0:03"); // three seconds before the line is said
  await browser.picture("workshop-reloaded");
  await author.click("[data-action=map]");
  await browser.screen("Picket: map");
  await browser.picture("workshop-map");

  await author.goToEndOf("Wake up!");
  await author.type("\nwait 1 ");
  await browser.keys(Key.F5);
  await browser.screen("Picket: error");
  await author.shows(MARKED_ERROR, "wait 1");
  await browser.picture("workshop-error");
  await author.click("#problems .problem", "Line 19");
  await browser.keys([Key.SHIFT, Key.END]);
  await author.type('print("signed")');
  await author.shows("#check-status", "Passed");
  await browser.keys(Key.F5, Key.F5);
  await browser.screen("Picket: paused at 0:03");
  assert.deepEqual(await author.read(`${MARKED_ERROR}, #problems li`), []);

  const friend = await Workshop.open(t, await author.shareLink());
  assert.equal(await friend.code(), await author.code());
  await friend.click("[data-tab=report]");
  await friend.shows("#report", "Vane: Raiders, ahead and to the left. Wake up!");
  await friend.click("#fly");
  await friend.shows("#printed", "signed");
  await friend.browser.picture("workshop-from-a-link");
  assert.equal(await friend.browser.run("return localStorage.length"), 0);
});

test("the editor and the checks", async (t) => {
  const { address, requests } = await serve(t);
  const workshop = await Workshop.open(t, `${address}workshop.html`);
  const { browser } = workshop;

  await t.test("completion offers what fits the place", async () => {
    for (const [typed, offered] of [
      ["spawn_f", "spawn_flight"],
      ['spawn("gunb', "gunboat"],
      ['spawn("tug", { ski', "skill"],
      ['spawn("tug", { side = "fr', "friend"],
      ["objective.esc", "escort"],
      ["wing:lea", "least_skilled"],
      ['player:order("to', "tow"],
      ['spawn_ring({ to = "sable_deep/', "sable_deep/berth"],
      ['radio("Vane", "{key:burn', "burner"],
    ]) {
      await workshop.goToEndOf("wait(6)");
      await workshop.type(`\n${typed}`);
      await workshop.shows("[aria-selected] .cm-completionLabel", offered);
      await browser.keys(Key.ESCAPE, [Key.CONTROL, Key.SHIFT, "k"]);
    }
  });

  await t.test("Enter after a whole name starts a new line", async () => {
    await workshop.goToEndOf("wait(6)");
    await workshop.type("\nlocal w = wi");
    await workshop.shows(".cm-completionLabel", "wing");
    await workshop.type("ng");
    await sleep(400);
    await workshop.type("\n");
    assert.match(await workshop.code(), /= wing\n *\n/);
    await browser.keys([Key.CONTROL, Key.SHIFT, "k"], Key.UP, [Key.CONTROL, Key.SHIFT, "k"]);
  });

  await t.test("a block is indented and closed, and a call leads to the manual", async () => {
    await workshop.goToEndOf("wait(6)");
    await workshop.type("\ntask(function()\nwait(2");
    assert.match(await workshop.code(), /\n {4}task\(function\(\)\n {6}wait\(2\)\n {4}end\)\n/);
    await workshop.click("#signature button");
    await workshop.shows("#manual .found", "wait(seconds)");
  });

  await t.test("an error in flight marks its line, even after lines are added above", async () => {
    const body = 'wait(0.5)\nif flag("armed") then error("boom") end';
    await workshop.openText("armed", missionWith(body));
    await workshop.shows("#check-status", "Passed");
    await workshop.click("[data-tab=flight]");
    await browser.run("setup.elements.flags.value = 'armed'"); // with no event, so only the flight has it
    await browser.keys(Key.F5);
    await workshop.shows("#problems li", "Line 3boomin flight");
    await browser.run("setup.reset()");
    await workshop.goToEndOf("wait(0.5)");
    await workshop.type("\n\n");
    await workshop.shows("#problems li", "Line 5boom");
    await workshop.shows(MARKED_ERROR, "boom");
  });

  await t.test("the sweep finds a failing flight, which can be repeated", async () => {
    const body = `local buoy = spawn("beacon", { name = "Ann's buoy", side = "friend" })
      wait(1) assert(buoy:alive(), "sunk")`;
    await workshop.openText("buoy", missionWith(body));
    await workshop.click("#sweep");
    await workshop.shows(MARKED_ERROR, "sunk");
    await workshop.click("#problems button", "Read its log");
    await workshop.shows("#report [data-kind=destroyed]", "Ann's buoy");
  });

  await t.test("a long sweep can be stopped", async () => {
    await workshop.click("#show-library");
    await workshop.click("#starters button", "Stand Down");
    await workshop.click("#sweep", "Find");
    await workshop.click("#sweep", "Stop");
    await workshop.shows("#sweep-status", "stopped");
  });

  await t.test("no name, error or output becomes HTML", async () => {
    const html = "<img src=x id=injected>";
    const body = `print("${html}") radio("Control", "${html}") wait(0.2) error("${html}")`;
    await workshop.pasteLink(linkTo(`${html}\n${missionWith(body).replace("Test", html)}`));
    await workshop.shows("#report", html);
    await workshop.shows("#problems", html);
    await workshop.click("#fly");
    await workshop.shows("#printed", html);
    await workshop.click("#notices button", "Keep");
    await workshop.drop(html, "");
    await workshop.shows("#notices", html);
    await workshop.click("#show-library");
    await workshop.shows("#drafts li", html + html);
    assert.deepEqual(await workshop.read("#injected"), []);
  });

  assert.deepEqual(requests, ["/workshop.html"]);
});

test("drafts, files and links", async (t) => {
  const page = `${(await serve(t)).address}workshop.html`;
  const workshop = await Workshop.open(t, page);
  const { browser } = workshop;
  const mine = missionWith("-- déjà vu");

  await t.test("a file with a BOM and CRLF opens clean, and a bad file is explained", async () => {
    await workshop.openText("mine", `\uFEFF${mine.replaceAll("\n", "\r\n")}`);
    assert.equal((await workshop.drafts()).mine, mine);
    await workshop.drop("old.lua", Buffer.from(mine, "latin1"));
    await workshop.shows("#notices", "old.lua is not UTF-8");
  });

  await t.test("a draft downloads", async () => {
    await workshop.click("#download");
    assert.equal(String(await browser.download(/^mine\.lua$/)), mine);
  });

  await t.test("drafts survive a reload, and a name is never taken over", async () => {
    await workshop.click("#show-library");
    await workshop.click("#starters button", "Slow Freight");
    await workshop.rename("mine");
    await workshop.shows("#notices", "already have");
    await workshop.rename("convoy");
    await workshop.reload();
    assert.deepEqual(await workshop.read("#name"), ["convoy"]);
    assert.deepEqual(Object.keys(await workshop.drafts()).sort(), ["convoy", "first", "mine"]);
  });

  await t.test("a link's mission becomes a new draft only when it is edited", async () => {
    const before = await workshop.drafts();
    await workshop.pasteLink(`<${linkTo("mine\n-- theirs").replace(/.{9}$/, "\n$&")}>.`);
    await workshop.shows(".cm-line", "-- theirs");
    await workshop.reload();
    assert.deepEqual(await workshop.drafts(), before);
    await workshop.goToEndOf("-- theirs");
    await workshop.type("!");
    assert.deepEqual(await workshop.drafts(), { ...before, "mine (2)": "-- theirs!" });
  });

  await t.test("a damaged or enormous link is explained, and changes nothing", async () => {
    const link = linkTo(`mine\n${mine}`);
    for (const [bad, message] of [
      [link.slice(0, -8), "damaged"],
      [linkTo(Buffer.alloc(50e6, "\n")), "more than 1 MB"],
      [link.replace(/.(?=.{20}$)/, (letter) => (letter === "A" ? "B" : "A")), "damaged"],
    ]) {
      await workshop.pasteLink(bad);
      await workshop.shows("#notices", message);
      assert.equal(await workshop.code(), "-- theirs!");
      await workshop.click("#notices button", "Close");
    }
  });

  await t.test("two tabs stay in step, and an unseen change is not overwritten", async () => {
    const { driver } = browser;
    const first = await driver.getWindowHandle();
    await driver.switchTo().newWindow("window");
    await workshop.go(page);
    await workshop.goToEndOf("-- theirs!");
    await workshop.type("2");
    await driver.close();
    await driver.switchTo().window(first);
    await workshop.goToEndOf("-- theirs!2");

    await browser.run("localStorage['picket-workshop/drafts/mine (2)'] = '-- unseen'");
    await workshop.type("1");
    await workshop.shows("#notices", "Another tab");
    const drafts = await workshop.drafts();
    assert.deepEqual([drafts["mine (2)"], drafts["mine (3)"]], ["-- unseen", "-- theirs!21"]);
  });

  await t.test("full storage is said at once, and deleting a draft makes room", async () => {
    await browser.run(`
      for (let size = 1 << 22, text = ""; size >= 1; size /= 2) {
        try {
          for (;;) text = localStorage.filler = text + "x".repeat(size);
        } catch {}
      }`);
    await workshop.type(" and more");
    await workshop.shows("#notices", "storage is full");
    await workshop.click("#show-library");
    const before = await workshop.drafts();
    const remove = await workshop.browser.driver.findElement(By.css("#drafts .choice + button"));
    await workshop.browser.driver.actions().doubleClick(remove).perform();
    assert.deepEqual(await workshop.drafts(), before);
    await sleep(700); // or the next click would count as a third
    await workshop.click("#drafts button", "Delete for good");
    assert.deepEqual(await workshop.read("#saved, #notices .error"), ["Saved"]);
    assert.equal((await workshop.drafts())["mine (3)"], "-- theirs!21 and more");
  });
});

test("refused storage is said at once", { skip: BROWSER === "webkit" }, async (t) => {
  const page = `${(await serve(t)).address}workshop.html`;
  const workshop = await Workshop.open(t, page, { refuseStorage: true });
  await workshop.shows("#notices", "does not let the page store drafts");
  await workshop.openText("second", "-- kept in memory");
  await workshop.click("#show-library");
  assert.deepEqual(await workshop.read("#drafts span"), ["first", "second"]);
});

test("the situation at launch survives a reload, and is then in view", async (t) => {
  const workshop = await Workshop.open(t, `${(await serve(t)).address}workshop.html`);
  await workshop.shows("#launch-row details:not([open])");
  await workshop.click("#launch-row summary");
  await workshop.click("#wingmen label", "Koto");
  await workshop.click("[name=difficulty] option", "hard");
  await workshop.click("[name=flags]");
  await workshop.type("a=1&2, b");
  await workshop.reload();
  await workshop.shows("#launch-row details[open]");
  assert.deepEqual(await workshop.browser.run("return [...new FormData(setup)]"), [
    ["seed", "1"],
    ["difficulty", "hard"],
    ["dead", "Koto"],
    ["flags", "a=1&2, b"],
  ]);
  await workshop.browser.picture("situation");
});
