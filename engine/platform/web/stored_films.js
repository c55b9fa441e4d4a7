// Keeps the films/ folder in IndexedDB. In localStorage, films would leave no room for the saves.

const [DATABASE, STORE] = ["picket", "films"];
const NOT_STORED =
  "The browser could not store a film, so it lasts only until the page closes. " +
  "To keep it, export it from the list of films.";

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return finished(request);
}

/**
 * @param {Object} FS Emscripten's file system
 * @param {string} folder
 * @param {{isReadOnly: boolean, onStorage: (problem: string) => void, signal: AbortSignal}} options
 */
export function keepFilmsInIndexedDb(FS, folder, { isReadOnly, onStorage, signal }) {
  const { rename, unlink } = FS;
  const database = openDatabase();
  const otherTabs = new BroadcastChannel(`${DATABASE}/${STORE}`);
  signal.addEventListener("abort", () => otherTabs.close());

  /** With no bytes, removes the file. */
  function copyIn(path, bytes) {
    if (bytes) {
      FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
      FS.writeFile(path, bytes);
    } else if (FS.analyzePath(path).exists) {
      unlink(path);
    }
  }

  async function load() {
    const store = (await database).transaction(STORE).objectStore(STORE);
    const [paths, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(finished));
    paths.forEach((path, i) => copyIn(folder + path, contents[i]));
  }

  async function save(path, bytes) {
    const key = path.slice(folder.length);
    otherTabs.postMessage({ key, bytes });
    const transaction = (await database).transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    await Promise.all([
      finished(bytes ? store.put(bytes, key) : store.delete(key)),
      finished(transaction),
    ]);
  }

  load().catch(() => {}); // the first film that is saved reports the problem
  otherTabs.onmessage = ({ data }) => copyIn(folder + data.key, data.bytes);
  const isKept = (path) => !isReadOnly && path.startsWith(`${folder}/`) && path.endsWith(".film");

  // The engine finishes every write by renaming a temporary file.
  FS.rename = (from, to) => {
    rename(from, to);
    if (isKept(to)) {
      save(to, FS.readFile(to)).catch(() => onStorage(NOT_STORED));
    }
  };
  FS.unlink = (path) => {
    unlink(path);
    if (isKept(path)) {
      save(path).catch(() => {});
    }
  };
}
