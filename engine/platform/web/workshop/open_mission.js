// The mission in the editor: its name, and the draft that each edit is saved to.
import { byId } from "./dom.js";
import { cleanName } from "./drafts.js";
import { downloadMission } from "./mission_file.js";
import { dismiss, notify } from "./notices.js";

const STORAGE_FAILURES = {
  full: "The browser's storage is full, so your latest changes are not saved. Download the mission, or delete drafts that you do not need.",
  refused:
    "This browser does not let the page store drafts, so they last only until you close it. Download a mission to keep it.",
};

export class OpenMission {
  name = "";
  #drafts;
  #editor;
  /** The text of its draft as this tab last saw it, or null if it has no draft. */
  #saved = null;

  constructor(drafts, editor) {
    this.#drafts = drafts;
    this.#editor = editor;
    editor.addEventListener("edit", () => (dismiss("name"), this.save()));
    drafts.onChangeElsewhere((name) => this.#follow(name));
    const guardUnstoredEdits = () =>
      addEventListener("beforeunload", (event) => drafts.failure && event.preventDefault());
    editor.addEventListener("edit", guardUnstoredEdits, { once: true });
  }

  get text() {
    return this.#editor.text;
  }

  get isDraft() {
    return this.#saved !== null;
  }

  /** Opens the draft that this tab had before a reload, or else any. False if there is none. */
  resume() {
    const names = this.#drafts.names();
    const wanted = [history.state?.draft, this.#drafts.lastOpened, names[0]];
    const name = wanted.find((name) => names.includes(name));
    if (name) this.openDraft(name);
    return Boolean(name);
  }

  openDraft(name) {
    const text = this.#drafts.read(name);
    this.#open(name, text, text);
    this.#showDraft();
  }

  /** Makes a new draft, unless one has this very name and text. */
  openCopy({ name, text }) {
    this.#open(cleanName(name), text, null);
    this.save();
  }

  /** Stores nothing until the mission is edited or kept. */
  openShared({ name, text }) {
    this.#open(cleanName(name), text, null);
    notify(
      "shared",
      "info",
      "This mission came from a link. It cannot change your saves or drafts.",
      { "Keep as a draft": () => this.save() },
    );
    this.#showState("Not a draft");
  }

  save() {
    const name = this.#drafts.write(this.name, this.text, this.#saved);
    if (name !== this.name && this.isDraft) {
      notify("mission", "info", `Another tab changed "${this.name}". Yours is now "${name}".`);
    }
    [this.name, this.#saved] = [name, this.text];
    this.#showDraft();
  }

  rename(typed) {
    const [from, to] = [this.name, cleanName(typed)];
    dismiss("name");
    if (to !== from && this.#drafts.read(to) !== null) {
      notify("name", "error", `You already have a draft named "${to}".`);
    } else if (to !== from) {
      const ownsOldDraft = this.isDraft && this.#drafts.read(from) === this.#saved;
      this.name = this.#drafts.write(to, this.text, null);
      this.#saved = this.text;
      // A stored draft goes only once its replacement is stored.
      if (ownsOldDraft && (this.#drafts.isStored(to) || !this.#drafts.isStored(from))) {
        this.#drafts.remove(from);
      }
      this.#showDraft();
    }
    byId("name").value = this.name;
  }

  /** Returns false if that was the open draft, and no other is left to open. */
  deleteDraft(name) {
    this.#drafts.remove(name);
    if (this.isDraft && name === this.name) return this.resume();
    if (this.isDraft) this.save(); // there may be room now
    return true;
  }

  #open(name, text, saved) {
    [this.name, this.#saved] = [name, saved];
    dismiss("mission");
    this.#editor.open(text);
  }

  #follow(name) {
    if (name !== this.name || !this.isDraft || !this.#drafts.isStored(name)) return;
    const text = this.#drafts.read(name);
    if (text === null) {
      this.#showState("Not saved", true);
      notify("mission", "info", `Another tab deleted or renamed "${name}".`, {
        "Keep it here": () => (dismiss("mission"), this.save()),
      });
    } else {
      this.#saved = text;
      this.#editor.follow(text);
      this.#showState("Saved");
    }
  }

  #showDraft() {
    const { failure } = this.#drafts;
    const isStored = this.#drafts.isStored(this.name);
    this.#showState(isStored ? "Saved" : "Not saved", !isStored);
    dismiss("shared");
    if (failure) {
      notify("storage", "error", STORAGE_FAILURES[failure], {
        Download: () => downloadMission(this),
      });
    } else {
      dismiss("storage");
    }
    // A reload now opens this draft, and not the link that the page came with.
    if (history.state?.draft !== this.name || location.hash) {
      history.replaceState({ draft: this.name }, "", location.href.split("#")[0]);
      this.#drafts.lastOpened = this.name;
    }
  }

  #showState(text, isBad = false) {
    byId("name").value = this.name;
    byId("saved").textContent = text;
    byId("saved").classList.toggle("error", isBad);
    document.title = `${this.name} - Picket workshop`;
  }
}
