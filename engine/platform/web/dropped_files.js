// Reads the files and folders that the user drops or picks.

// The engine refuses anything nearly this large, so the rest of a larger file need not be read.
const MAX_BYTES = 80 << 20;

/** @typedef {{name: string, files: Map<string, Uint8Array>}} DroppedItem paths start with the name */

async function readBytes(file) {
  return new Uint8Array(await file.slice(0, MAX_BYTES).arrayBuffer());
}

/** @returns {Promise<DroppedItem>} */
async function readFile(file) {
  return { name: file.name, files: new Map([[file.name, await readBytes(file)]]) };
}

async function readEntry(entry, files) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    files.set(entry.fullPath.slice(1), await readBytes(file));
    return files;
  }
  const reader = entry.createReader();
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch; (batch = await nextBatch()).length > 0;) {
    for (const child of batch.filter(({ name }) => !name.startsWith("."))) {
      await readEntry(child, files);
    }
  }
  return files;
}

/** @param {DataTransfer} transfer @returns {Promise<DroppedItem[]>} */
export function readDroppedFiles(transfer) {
  const items = [...transfer.items].filter(({ kind }) => kind === "file");
  return Promise.all(
    items.map(async (item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory
        ? { name: entry.name, files: await readEntry(entry, new Map()) }
        : readFile(item.getAsFile());
    }),
  );
}

/** Opens the file picker. @returns {Promise<DroppedItem[]>} */
export function chooseFiles() {
  document.getElementById("file-picker")?.remove();
  const picker = document.createElement("input");
  Object.assign(picker, { id: "file-picker", type: "file", hidden: true });
  document.body.append(picker); // Safari forgets a picker that is not in the page
  return new Promise((resolve) => {
    picker.onchange = () => resolve(Promise.all([...picker.files].map(readFile)));
    picker.click();
  });
}
