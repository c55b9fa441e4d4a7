// Keeps the player's folder, but for films/, in localStorage. That is synchronous, so a save is
// stored before the frame ends, and a write that fails can fail the engine's call.

const PREFIX = "picket/";
// A file in the player's folder, or in its mods/. The game installs every mod as a single zip.
const STORED_KEY = /^picket\/(mods\/)?[^/.][^/]*$/;
const ENOSPC = 51;

const REFUSED =
  "This browser will not let the page store anything, so your progress ends when the page closes. " +
  "To keep it, use Options, Saves, Export saves.";
const READ_ONLY =
  "This game was started from a link, so what you save ends when the page closes. " +
  "When you leave the game, you can keep a road. For anything else, use Export saves in Options.";
const FULL =
  "The browser's storage for this site is full, so the game could not save. It will keep trying.";

// One character a byte.
const toText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const toBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** Returns null if the browser refuses storage. Storage that is merely full is still returned. */
function openStorage() {
  try {
    if (localStorage.length === 0) {
      localStorage.setItem(PREFIX, ""); // some browsers refuse only when something is written
      localStorage.removeItem(PREFIX);
    }
    return localStorage;
  } catch {
    return null;
  }
}

/**
 * Returns a function that offers to store the roads that a read-only game has saved.
 * @param {Object} FS Emscripten's file system
 * @param {string} folder
 * @param {{isReadOnly: boolean, onStorage: (problem: ?string) => void, signal: AbortSignal}} options
 */
export function keepInLocalStorage(FS, folder, { isReadOnly, onStorage, signal }) {
  const storage = openStorage();
  if (!storage) {
    onStorage(REFUSED);
    return () => {};
  }
  const known = new Map(); // what each key held when it was last copied or written
  const failed = new Set();
  const keyOf = (path) => PREFIX + path.slice(folder.length + 1);
  const unstoredRoads = new Map();
  const pathOf = (key) => `${folder}/${key.slice(PREFIX.length)}`;

  // A file that has gone from storage stays in the folder, so that the player can still export it.
  function refresh() {
    for (const [key, text] of Object.entries(storage)) {
      if (STORED_KEY.test(key) && known.get(key) !== text) {
        known.set(key, text);
        FS.mkdirTree(pathOf(key).replace(/\/[^/]*$/, ""));
        FS.writeFile(pathOf(key), toBytes(text));
      }
    }
  }

  refresh();
  addEventListener("storage", refresh, { signal });

  // The engine opens the folder to list it, and to lock it before it compares and replaces a file.
  const open = FS.open;
  FS.open = (path, ...rest) => {
    if ([folder, `${folder}/`, `${folder}/mods`].includes(path)) {
      refresh();
    }
    return open(path, ...rest);
  };

  // The engine finishes every write by renaming a temporary file.
  const rename = FS.rename;
  FS.rename = (from, to) => {
    if (to.startsWith(`${folder}/`) && STORED_KEY.test(keyOf(to))) {
      store(keyOf(to), toText(FS.readFile(from)));
    }
    rename(from, to);
  };

  const unlink = FS.unlink;
  FS.unlink = (path) => {
    unlink(path);
    if (path.startsWith(`${folder}/`) && !isReadOnly) {
      storage.removeItem(keyOf(path));
      known.delete(keyOf(path));
    }
  };

  function store(key, text) {
    if (isReadOnly) {
      if (key.startsWith(`${PREFIX}road-`)) {
        unstoredRoads.set(key, text);
      }
      onStorage(READ_ONLY);
      return;
    }
    try {
      storage.setItem(key, text);
      known.set(key, text);
      failed.delete(key);
    } catch {
      // The game reports a mod or a suspended flight that does not fit, and does not try it again.
      if (key.endsWith(".json")) {
        failed.add(key);
      }
      throw new FS.ErrnoError(ENOSPC);
    } finally {
      onStorage(failed.size > 0 ? FULL : null);
    }
  }

  return () => {
    if (unstoredRoads.size > 0 && confirm("Keep the road that you saved, among Your roads?")) {
      for (const [key, text] of unstoredRoads) {
        const unused = key.replace(/\.json$/, `-${Date.now()}.json`); // a link never replaces a road
        storage.setItem(storage.getItem(key) === null ? key : unused, text);
      }
    }
  };
}
