// The game in the Flight tab: `picket play` on a file that always holds the editor's text.
import { MISSION_PATH, readFinding } from "./commands.js";
import { byId, element } from "./dom.js";
import { flightOptions } from "./setup.js";

const MAX_PRINTED_LINES = 200;

export class Flight {
  #runtime;
  #editor;
  #problems;
  /** A promise of the running game, or null. */
  #game = null;
  /** The text that the game last read, to which its errors' line numbers refer. */
  #loaded = null;
  #findings = [];

  constructor(runtime, editor, problems) {
    this.#runtime = runtime;
    this.#editor = editor;
    this.#problems = problems;
    editor.addEventListener("open", () => this.stop());
    editor.addEventListener("change", () => this.#writeFile());
    // The game would pause if a button took the focus.
    byId("tools").onmousedown = (event) => event.preventDefault();
    for (const tool of byId("tools").querySelectorAll("[data-action]")) {
      tool.onclick = () => this.#press(tool.dataset.action);
    }
  }

  get isRunning() {
    return this.#game !== null;
  }

  /** Loads the editor's text and keeps the player's place, or launches if nothing is flying. */
  reload() {
    if (!this.#game) return this.launch();
    this.#clearFindings();
    return this.#press("reload");
  }

  async launch(options = flightOptions()) {
    const stopped = this.stop();
    const start = async () => {
      await stopped;
      const running = await this.#runtime.play(byId("stage"), ["play", MISSION_PATH, ...options], {
        files: { [MISSION_PATH]: this.#loaded.text },
        saves: "read-only",
        onGameplay: (isGameplay) => (byId("mouse-hint").hidden = !isGameplay),
        print: (line, isError) => this.#game === game && this.#print(line, isError),
        onExit: () => this.#game === game && this.stop(),
      });
      running.onRead(MISSION_PATH, () => this.#noteLoaded());
      return running;
    };
    const game = (this.#game = start());
    this.#noteLoaded();
    this.#clearFindings();
    byId("printed").replaceChildren();
    await this.focus();
  }

  async focus() {
    (await this.#game)?.focus();
  }

  async stop() {
    const game = this.#game;
    this.#game = null;
    this.#showState();
    (await game)?.stop();
    if (game && !this.#game) document.title = `${byId("name").value} - Picket workshop`;
  }

  async #press(action) {
    const game = await this.#game;
    game?.focus();
    game?.hold(action, true);
    game?.hold(action, false);
  }

  async #writeFile() {
    (await this.#game)?.writeFile(MISSION_PATH, this.#editor.text);
    this.#showState();
  }

  #noteLoaded() {
    this.#loaded = this.#editor.snapshot();
    this.#showState();
  }

  #clearFindings() {
    this.#findings = [];
    this.#problems.set("flight", this.#loaded, []);
  }

  #print(line, isError) {
    if (isError && readFinding(this.#findings, line)) {
      this.#findings.at(-1).snapshot ??= this.#loaded;
      this.#problems.set("flight", this.#loaded, this.#findings);
      // The focus stays in the game, or the keys that the player is holding would edit the file.
      const error = this.#findings.find(({ severity }) => severity === "error");
      if (error) this.#editor.scrollTo(error.snapshot.locate(error.line));
      return;
    }
    const printed = byId("printed");
    printed.append(element(isError ? "div.error" : "div", line));
    if (printed.childElementCount > MAX_PRINTED_LINES) printed.firstChild.remove();
    printed.scrollTop = printed.scrollHeight;
  }

  #showState() {
    document.body.classList.toggle("flying", this.isRunning);
    document.body.classList.toggle(
      "stale",
      this.isRunning && this.#loaded.text !== this.#editor.text,
    );
    byId("tools").disabled = !this.isRunning;
  }
}
