// Starts the WebAssembly engine, in the page or in a worker. It is bundled alone, as the global
// `PicketEngine`, so that a worker can be made from its text.
/* global PICKET_VERSION */
import createModule from "emscripten-loader";

const PROGRAM_FOLDER = "/games"; // PhysicsFS looks for the program in PATH
const DATA_FOLDER = `${PROGRAM_FOLDER}/picket`;
const USER_DATA_FOLDER = "/saves";
const NEWLINE = 10;
const EACCES = 2;

/** Calls `print` with each line, as bytes arrive one by one. */
function lineWriter(print) {
  const decoder = new TextDecoder();
  let line = [];
  return (byte) => {
    if (byte === NEWLINE) {
      print(decoder.decode(new Uint8Array(line)));
      line = [];
    } else {
      line.push(byte & 0xff);
    }
  };
}

/** One copy of the program, with its own memory and files. */
export class Engine {
  static PLAYER_FOLDER = `${USER_DATA_FOLDER}/picket`;

  /**
   * @param {{wasm: WebAssembly.Module, data: Map<string, Uint8Array>}} program
   * @param {{files?: Object, print: (line: string, isError: boolean) => void}} options
   * @param {Object} imports what wasm_imports.js reads from `Module`
   */
  static async create({ wasm, data }, { files = {}, print }, imports) {
    const engine = new Engine();
    engine.module = await new Promise((resolve, reject) => {
      createModule({
        ...imports,
        instantiateWasm(wasmImports, done) {
          WebAssembly.instantiate(wasm, wasmImports).then(done, reject);
          return {};
        },
        preRun: [
          ({ ENV }) =>
            Object.assign(ENV, { PATH: PROGRAM_FOLDER, XDG_DATA_HOME: USER_DATA_FOLDER }),
        ],
        stdin: () => null,
        stdout: lineWriter((line) => print(line, false)),
        stderr: lineWriter((line) => print(line, true)),
      }).then(resolve, reject);
    });
    engine.module.FS.mkdirTree(Engine.PLAYER_FOLDER);
    data.forEach((bytes, path) => engine.writeFile(`${DATA_FOLDER}/${path}`, bytes));
    Object.entries(files).forEach(([path, content]) => engine.writeFile(path, content));
    return engine;
  }

  /** Makes any missing folders. A program that has the old file open keeps its old content. */
  writeFile(path, content) {
    const { FS } = this.module;
    FS.mkdirTree(`/${path}`.replace(/\/[^/]*$/, ""));
    if (FS.analyzePath(path).exists) {
      FS.unlink(path);
    }
    FS.writeFile(path, content, { canOwn: true });
  }

  refuseWrites() {
    const { FS } = this.module;
    const permissions = FS.nodePermissions;
    FS.nodePermissions = (node, wanted) =>
      wanted.includes("w") ? EACCES : permissions(node, wanted);
    FS.mayCreate = () => EACCES;
  }

  /** A C string, which is never freed unless the engine takes it. */
  string(text) {
    return this.module.allocateUTF8(text);
  }

  /** A command with no window does all its work here. */
  init(args) {
    const { module } = this;
    const words = [...["picket", ...args].map((word) => this.string(word)), 0];
    const argv = module._malloc(4 * words.length);
    module.HEAPU32.set(words, argv / 4);
    this.app = module._app_init(argv, this.string(DATA_FOLDER), this.string(PICKET_VERSION));
  }

  /** Returns false when the program has ended. */
  frame() {
    return Boolean(this.module._app_frame(this.app));
  }

  /** Returns the exit status. */
  quit() {
    return this.module._app_quit(this.app);
  }
}

/** A worker's whole job: runs the command in the first message, and posts what becomes of it. */
export function serveCommand() {
  self.onmessage = async ({ data: { program, args, files } }) => {
    const print = (line, isError) => self.postMessage({ line, isError });
    const needsPage = () => self.postMessage({ status: "needs a window" });
    try {
      const engine = await Engine.create(program, { files, print }, { needsPage });
      engine.refuseWrites(); // an output file would be lost with the worker
      engine.init(args);
      self.postMessage({ status: engine.quit() });
    } catch (error) {
      print(`picket: ${error}`, true);
      self.postMessage({ status: 1 });
    }
  };
}
