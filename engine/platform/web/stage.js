// The element that a game runs in: its picture, sound and focus, and the input that SDL leaves out.
// SDL listens to the same element for keys, the mouse and touches.
import { Clipboard } from "./clipboard.js";
import { chooseFiles, readDroppedFiles } from "./dropped_files.js";
import { FullScreen } from "./full_screen.js";
import { PointerLock } from "./pointer_lock.js";

const SOUND_RATE = 44100; // the engine's, so that the browser does any resampling
const FIRST_SIDE_BUTTON = 3;

// With Ctrl or Cmd, these keep their meaning outside gameplay. V must, or no paste event would come.
const BROWSER_SHORTCUTS = new Set("vlr+=-0123456789");

const BROWSER_KEYS = new Set(["F11", "F12"]); // the game has other keys for these in a page

export class Stage {
  hasUnsavedWork = false;
  onHidden = () => {};
  #closing = new AbortController();
  #context;
  #drops = 0;
  #engine;
  #hasPresented = false;
  #isGameplay = false;
  #onGameplay;
  #pointerLock;

  constructor(element, onGameplay) {
    this.element = element;
    this.signal = this.#closing.signal;
    this.#onGameplay = onGameplay;
  }

  #listen(target, type, listener) {
    target.addEventListener(type, listener, { capture: true, signal: this.signal });
  }

  connect(engine) {
    this.#engine = engine;
  }

  /** The engine calls this when it opens its window. */
  open(width, height) {
    const { element, signal } = this;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.#context = canvas.getContext("2d", { alpha: false });
    element.append(canvas);
    element.classList.add("stage");
    element.tabIndex = 0;

    const pause = () => this.#engine.module._web_lose_focus();
    this.#pointerLock = new PointerLock(element, pause, signal);
    this.fullScreen = new FullScreen(element.closest("[data-full-screen]") ?? element, signal);
    this.clipboard = new Clipboard(signal);
    this.#listen(element, "blur", pause);
    const hide = () => (pause(), this.onHidden());
    this.#listen(document, "visibilitychange", () => document.hidden && hide());
    this.#listen(window, "pagehide", hide);

    // SDL measures the element only when the window is resized.
    const sizes = new ResizeObserver(() => dispatchEvent(new Event("resize")));
    sizes.observe(element);
    signal.addEventListener("abort", () => sizes.disconnect());

    this.#openAudio();
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listen(element, "dragover", (event) => event.preventDefault());
    this.#listen(element, "drop", (event) => this.drop(event));
    this.#listen(window, "beforeunload", (event) => this.hasUnsavedWork && event.preventDefault());
  }

  close() {
    this.setGameplay(false);
    this.#closing.abort();
    this.#context?.canvas.remove();
    this.#context = null;
    this.audio?.close().catch(() => {}); // SDL may have closed it already
    this.audio = null;
  }

  // A browser starts sound only after a key, a click or a tap.
  #openAudio() {
    this.audio = new AudioContext({ sampleRate: SOUND_RATE, latencyHint: "interactive" });
    for (const type of ["keydown", "mousedown", "touchend"]) {
      this.#listen(document, type, (event) => event.isTrusted && this.audio.resume());
    }
    this.#listen(document, "visibilitychange", () =>
      document.hidden ? this.audio.suspend() : this.audio.resume(),
    );
  }

  // SDL cancels the default action of nearly every key.
  #listenToKeys() {
    this.#listen(this.element, "keydown", (event) => {
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
      const key = event.keyCode === "V".charCodeAt(0) ? "v" : event.key; // in any layout
      if (
        BROWSER_KEYS.has(key) ||
        (isShortcut && !this.#isGameplay && BROWSER_SHORTCUTS.has(key))
      ) {
        event.preventDefault = () => {};
        if (key !== "v") {
          event.stopImmediatePropagation();
        }
      } else if (event.metaKey) {
        event.preventDefault(); // SDL lets Cmd+S through while text is being typed
      }
    });
  }

  #listenToMouse() {
    const { element } = this;
    this.#listen(element, "contextmenu", (event) => event.preventDefault());
    this.#listen(element, "pointerdown", () => element.focus());
    for (const type of ["mousedown", "mouseup"]) {
      this.#listen(element, type, (event) => {
        if (event.button >= FIRST_SIDE_BUTTON) {
          event.preventDefault(); // or the browser would go back a page
          const isDown = type === "mousedown";
          this.#engine.module._web_mouse_button(event.button - FIRST_SIDE_BUTTON, isDown);
        }
      });
    }
  }

  present(memory, offset) {
    const { width, height } = this.#context.canvas;
    const pixels = new Uint8ClampedArray(memory, offset, 4 * width * height);
    this.#context.putImageData(new ImageData(pixels, width, height), 0, 0);
    if (!this.#hasPresented) {
      this.#hasPresented = true;
      performance.mark("first frame"); // for the benchmark
    }
  }

  setGameplay(isGameplay) {
    if (isGameplay !== this.#isGameplay) {
      this.#isGameplay = isGameplay;
      this.#pointerLock.set(isGameplay);
      this.#onGameplay?.(isGameplay);
    }
  }

  /** Gives the files of a drop event to the game. */
  async drop(event) {
    if (!event.defaultPrevented) {
      event.preventDefault();
      this.#deliver(await readDroppedFiles(event.dataTransfer));
    }
  }

  async chooseFile() {
    this.#deliver(await chooseFiles());
  }

  #deliver(items) {
    const engine = this.#engine;
    for (const { name, files } of this.signal.aborted ? [] : items) {
      // A mission keeps its path, so that dropping it again reloads it. Anything else gets a new
      // folder, so that a broken version of a mod cannot overwrite the one in use.
      const folder = `dropped/${/\.lua$/i.test(name) ? 0 : ++this.#drops}`;
      files.forEach((bytes, path) => engine.writeFile(`${folder}/${path}`, bytes));
      engine.module._web_drop_file(engine.string(`${folder}/${name}`));
    }
    this.element.focus();
  }
}
