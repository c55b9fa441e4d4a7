// Named drafts, each under its own key in localStorage so that tabs never write over a shared list.
// What the browser will not store stays in memory, and is tried again at every change.

const DRAFT_PREFIX = "picket-workshop/drafts/";
const LAST_OPENED = "picket-workshop/last-opened";
const MAX_NAME_LENGTH = 48;

/** Makes any text fit to name a draft and its file. */
export function cleanName(text) {
  const name = text.replace(/\.lua(\.txt)?$/i, "").replace(/[\p{C}/\\\s]+/gu, " ");
  return [...name.normalize().trim()].slice(0, MAX_NAME_LENGTH).join("").trim() || "mission";
}

/** Returns undefined if the browser refuses storage, which the next write of a draft reports. */
export function tryStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export class Drafts {
  #unstored = new Map();

  /** Why some draft is only in memory: "full", "refused", or null if all are stored. */
  failure = null;

  /** Calls `listener(name)` when another tab changes or deletes a draft. */
  onChangeElsewhere(listener) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(DRAFT_PREFIX)) listener(key.slice(DRAFT_PREFIX.length));
    });
  }

  names() {
    const stored = (tryStorage(Object.keys) ?? [])
      .filter((key) => key.startsWith(DRAFT_PREFIX))
      .map((key) => key.slice(DRAFT_PREFIX.length));
    const names = new Set([...stored, ...this.#unstored.keys()]);
    return [...names].sort(new Intl.Collator(undefined, { numeric: true }).compare);
  }

  /** Returns null if there is no such draft. */
  read(name) {
    return this.#unstored.get(name)?.text ?? this.#readStored(name);
  }

  isStored(name) {
    return !this.#unstored.has(name);
  }

  /** The name itself if no draft has it, or else the name with a number. */
  freeName(name) {
    const stem = name.replace(/ \(\d+\)$/, "");
    for (let number = 2; this.read(name) !== null; number++) name = `${stem} (${number})`;
    return name;
  }

  /**
   * Replaces `previous`, the text that the caller last saw, or null for a new draft. If the draft
   * holds any other text, that is kept and this one gets a new name. Returns the name used.
   */
  write(name, text, previous) {
    const current = this.read(name);
    if (current !== null && current !== previous && current !== text) name = this.freeName(name);
    const { replaces } = this.#unstored.get(name) ?? { replaces: this.#readStored(name) };
    this.#unstored.set(name, { text, replaces });
    return this.#flush().get(name) ?? name;
  }

  remove(name) {
    this.#unstored.delete(name);
    tryStorage((storage) => storage.removeItem(DRAFT_PREFIX + name));
    this.#flush();
  }

  get lastOpened() {
    return tryStorage((storage) => storage.getItem(LAST_OPENED));
  }

  set lastOpened(name) {
    tryStorage((storage) => storage.setItem(LAST_OPENED, name));
  }

  #readStored(name) {
    return tryStorage((storage) => storage.getItem(DRAFT_PREFIX + name)) ?? null;
  }

  /** Stores what it can. Returns the name under which each of those drafts was stored. */
  #flush() {
    const storedAs = new Map();
    this.failure = null;
    for (const [name, { text, replaces }] of this.#unstored) {
      // Another tab may have written this draft while it waited in memory.
      const isUnchanged = [replaces, null].includes(this.#readStored(name));
      const target = isUnchanged ? name : this.freeName(name);
      try {
        localStorage.setItem(DRAFT_PREFIX + target, text);
        this.#unstored.delete(name);
        storedAs.set(name, target);
      } catch (error) {
        this.failure = error.name === "QuotaExceededError" ? "full" : "refused";
      }
    }
    return storedAs;
  }
}
