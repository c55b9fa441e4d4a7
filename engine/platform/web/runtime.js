// Runs the engine for picket.html and workshop.html.
/* global PicketEngine */
import { XzReadableStream } from "xz-decompress";
import { downloadWrittenFiles } from "./downloads.js";
import { keepInLocalStorage } from "./saved_files.js";
import { Stage } from "./stage.js";
import { keepFilmsInIndexedDb } from "./stored_films.js";

export const NEEDS_A_WINDOW = "needs a window";
const [ACCESS_MODE, READ_ONLY] = [3, 0]; // of open's flags

/**
 * The payload is an xz archive, in base64, spread over several elements so that the progress
 * bar can move. The archive is a line of JSON that lists [path, size], and then each file's bytes.
 */
async function unpackPayload() {
  const chunks = [...document.querySelectorAll("script.payload")].map((element) => {
    element.remove();
    const text = atob(element.textContent);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) {
      bytes[i] = text.charCodeAt(i);
    }
    return bytes;
  });
  const unpacked = new XzReadableStream(new Blob(chunks).stream());
  const archive = new Uint8Array(await new Response(unpacked).arrayBuffer());
  let offset = archive.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(archive.subarray(0, offset)));
  return new Map(index.map(([path, size]) => [path, archive.subarray(offset, (offset += size))]));
}

class Runtime {
  #program;
  #workerUrl;

  constructor(wasm, files) {
    /** The game's data, such as "missions/01-first.lua". @type {Map<string, Uint8Array>} */
    this.files = files;
    this.#program = { wasm, data: files };
    const source = [document.getElementById("engine").text, ";PicketEngine.serveCommand()"];
    this.#workerUrl = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
  }

  /**
   * Runs a command that has no window, in a worker that can reach no save. `status` resolves to the
   * exit status, to NEEDS_A_WINDOW, or to null after `stop`.
   * @param {string[]} args
   * @param {{files?: Object<string, string|Uint8Array>, print: (line, isError) => void}} options
   */
  run(args, { files, print }) {
    const worker = new Worker(this.#workerUrl);
    let resolve;
    const status = new Promise((settle) => (resolve = settle));
    const end = (result) => {
      worker.onmessage = null;
      worker.terminate();
      resolve(result);
    };
    worker.onmessage = ({ data }) =>
      "status" in data ? end(data.status) : print(data.line, data.isError);
    worker.postMessage({ program: this.#program, args, files });
    return { status, stop: () => end(null) };
  }

  /**
   * Runs a command that has a window, inside `element`. The game takes keys while that has the focus.
   * @param {HTMLElement} element
   * @param {string[]} args
   * @param {Object} options `files` and `print` are as for `run`
   * @param {"read-write"|"read-only"} options.saves with "read-only", saves last until the game ends
   * @param {(status: number) => void} [options.onExit] not called after `stop`
   * @param {(problem: ?string) => void} [options.onStorage] null when saving works again
   * @param {(isGameplay: boolean) => void} [options.onGameplay]
   */
  async play(element, args, options) {
    const { print, saves, onExit, onStorage = () => {}, onGameplay } = options;
    const stage = new Stage(element, onGameplay);
    const engine = await PicketEngine.Engine.create(this.#program, options, { stage });
    const { FS } = engine.module;
    const folder = PicketEngine.Engine.PLAYER_FOLDER;
    const storage = { isReadOnly: saves !== "read-write", onStorage, signal: stage.signal };
    const offerToKeepRoads = keepInLocalStorage(FS, folder, storage);
    keepFilmsInIndexedDb(FS, `${folder}/films`, storage);
    downloadWrittenFiles(FS);
    stage.connect(engine);

    let request;
    const stop = () => {
      cancelAnimationFrame(request);
      const status = stage.signal.aborted ? null : engine.quit();
      stage.close();
      return status;
    };
    const requestFrame = () => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => runStep(() => engine.frame()));
    };
    // WebKit lets a frame use the clipboard or a picker only if a key or a click requested it.
    for (const type of ["keydown", "mousedown", "mouseup", "touchend"]) {
      element.addEventListener(type, requestFrame, { signal: stage.signal });
    }
    const runStep = (step) => {
      try {
        if (step()) {
          requestFrame();
        } else {
          const status = stop();
          offerToKeepRoads();
          onExit?.(status);
        }
      } catch (error) {
        stage.close();
        print(`picket: the game has crashed: ${error}`, true);
        onExit?.(1);
      }
    };
    // A hidden or closing tab gets no frames, and the game needs one to pause and save the flight.
    stage.onHidden = () => runStep(() => engine.frame());
    runStep(() => (engine.init(args), true));

    return {
      stop,
      stage,
      focus: () => element.focus(),
      writeFile: (path, content) => engine.writeFile(path, content),
      /** Calls `listener` whenever the game opens this file to read it. */
      onRead(path, listener) {
        const open = FS.open;
        FS.open = (name, flags, ...rest) => {
          if (`/${name}`.endsWith(`/${path}`) && (flags & ACCESS_MODE) === READ_ONLY) {
            listener();
          }
          return open(name, flags, ...rest);
        };
      },
      /** Presses or releases the key of an action, such as "jump". */
      hold: (action, isDown) => engine.module._web_hold_action(engine.string(action), isDown),
    };
  }
}

/** Call this once. Removes the page's `#loading` element, or says there why the game cannot run. */
export async function loadRuntime() {
  const loading = document.getElementById("loading");
  try {
    const files = await unpackPayload();
    const wasm = await WebAssembly.compile(files.get("engine.wasm"));
    files.delete("engine.wasm");
    loading.remove();
    return new Runtime(wasm, files);
  } catch (error) {
    loading.textContent =
      "Picket could not start. Either this file is incomplete, or the browser is older than " +
      `Chrome 95, Firefox 113 or Safari 16.4. (${error})`;
    throw error;
  }
}
