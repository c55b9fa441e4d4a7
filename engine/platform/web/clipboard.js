/** The clipboard, read and written within one frame as the engine expects. */
export class Clipboard {
  #pasted = null;

  constructor(signal) {
    // Ctrl+V's paste event comes before the frame in which the engine sees the key.
    const keep = (event) => (this.#pasted = event.clipboardData.getData("text/plain"));
    document.addEventListener("paste", keep, { signal });
    for (const type of ["keydown", "pointerdown"]) {
      document.addEventListener(type, () => (this.#pasted = null), { capture: true, signal });
    }
  }

  /** A page cannot read the clipboard at once unless the user pastes, so a menu's Paste must ask. */
  read() {
    return this.#pasted ?? prompt("Paste the text here, then press OK.") ?? "";
  }

  async write(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt("The browser did not let the page copy. Copy the text from here.", text);
    }
  }
}
