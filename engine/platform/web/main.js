// picket.html: runs the command line that follows `#` in the address.
import { loadRuntime, NEEDS_A_WINDOW } from "./runtime.js";
import { connectTouchControls } from "./touch_controls.js";

const FROM_A_LINK = "Started from a link, so nothing is saved.";

const byId = (id) => document.getElementById(id);
const { body } = document;

function print(line, isError) {
  const span = document.createElement("span");
  span.className = isError ? "error" : "";
  span.textContent = `${line}\n`;
  byId("output").append(span);
}

function showOutput(status) {
  body.dataset.view = "output";
  body.classList.toggle("failed", status !== "running" && status !== 0);
  byId("output").dataset.status = status;
  byId("status").textContent = status === "running" ? "Running…" : `Exit status ${status}`;
}

function showWarning(text) {
  byId("warning").hidden = !text;
  byId("warning-text").textContent = text;
}

// Picket cannot be flown by touch. The notice goes at the first key or gamepad.
function watchForTouch() {
  const setTouch = (isTouch) => body.classList.toggle("touch", isTouch);
  setTouch(matchMedia("(pointer: coarse)").matches);
  addEventListener("touchstart", () => setTouch(true), { capture: true, passive: true });
  addEventListener("keydown", () => setTouch(false), { capture: true });
  addEventListener("gamepadconnected", () => setTouch(false));
  byId("look-anyway").onclick = () => byId("needs-keyboard").remove();
}

// Where a desktop would quit, the page goes to the game's title, with saving on.
function goToTitle() {
  history.replaceState(null, "", body.dataset.game === "causeway" ? "#causeway" : "#");
  location.reload();
}

async function play(runtime, args, saves) {
  body.dataset.view = "game";
  // A dropped file or the wardroom's cabinet can change the game. The title names the game first.
  const noteGame = () => (body.dataset.game = document.title.split(":")[0].toLowerCase());
  new MutationObserver(noteGame).observe(document.querySelector("title"), { childList: true });
  byId("status").textContent = saves === "read-only" ? FROM_A_LINK : "";
  const game = await runtime.play(byId("stage"), args, {
    print,
    saves,
    onStorage: showWarning,
    onGameplay: (isGameplay) => body.classList.toggle("gameplay", isGameplay),
    onExit: (status) => (status === 0 ? goToTitle() : showOutput(status)),
  });
  game.focus();
  connectTouchControls(byId("touch-controls"), game.hold);
  byId("open-file").onclick = () => game.stage.chooseFile();
  byId("full-screen").onclick = () => game.stage.fullScreen.set(!game.stage.fullScreen.isOn);
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("licences").onclose = game.focus;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => game.stage.drop(event));
  // The keys stay with the game after a click on the bar or on a notice.
  addEventListener("mousedown", (event) => {
    if (body.dataset.view === "game" && !byId("licences").open) {
      event.preventDefault();
      game.focus();
    }
  });
}

async function runLink(runtime, link) {
  if (link === "" || link === "causeway") {
    return play(runtime, link ? [link] : [], "read-write");
  }
  // URLSearchParams decodes %2B and its like, and does not fail on a stray %.
  const decode = (word) => new URLSearchParams(`w=${word.replaceAll("&", "%26")}`).get("w");
  const args = link.split("+").filter(Boolean).map(decode);
  showOutput("running");
  const status = await runtime.run(args, { print }).status;
  return status === NEEDS_A_WINDOW ? play(runtime, args, "read-only") : showOutput(status);
}

addEventListener("hashchange", () => location.reload());
// After a reload has been refused, the address already names the other game.
for (const link of document.querySelectorAll("nav a[href^='#']")) {
  link.addEventListener("click", () => link.hash === location.hash && location.reload());
}
watchForTouch();
byId("dismiss-warning").onclick = () => showWarning(null);
loadRuntime().then((runtime) => {
  window.picketRuntime = runtime; // for tests, and for commands typed into the console
  byId("show-licences").onclick = () => {
    byId("licence-text").textContent = new TextDecoder().decode(runtime.files.get("NOTICES.txt"));
    byId("licences").showModal();
  };
  return runLink(runtime, location.hash.slice(1));
});
