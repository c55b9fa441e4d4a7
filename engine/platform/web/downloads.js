// Hands files to the user as downloads.

const FOLDER = "Downloads"; // as in platform_download_folder
const URL_LIFETIME_MS = 60_000;

/** @param {string} name @param {string|Uint8Array} content */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS);
}

/** The engine finishes every write by renaming a temporary file. */
export function downloadWrittenFiles(FS) {
  FS.mkdir(FOLDER);
  const rename = FS.rename;
  FS.rename = (from, to) => {
    rename(from, to);
    if (to.startsWith(`/${FOLDER}/`)) {
      download(to.split("/").pop(), FS.readFile(to));
    }
  };
}
