// The code editor, on CodeMirror.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { gotoLine, highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, Transaction } from "@codemirror/state";
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { completion } from "./completion.js";
import { hangingIndent } from "./hanging_indent.js";
import { help } from "./help.js";
import { luaLanguage } from "./lua_language.js";

const IDLE_MILLISECONDS = 700;

const BASICS = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSelectionMatches(),
  highlightSpecialChars(),
  drawSelection(),
  history(),
  search({ top: true }),
  bracketMatching(),
  closeBrackets(),
  indentOnInput(),
  EditorView.lineWrapping,
  hangingIndent,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": "The mission's code" }),
  EditorState.allowMultipleSelections.of(true),
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    { key: "Mod-l", run: gotoLine, preventDefault: true },
    indentWithTab,
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
  ]),
];

/**
 * Its events are "open" for another mission, "change" for any change to the text, "edit" for a
 * change that was made here, and "idle" when the changes pause.
 */
export class Editor extends EventTarget {
  #view;
  #extensions;
  #idleTimer;
  /** The end of a linked list of changes. A snapshot holds the link that was last in its time. */
  #latest = {};

  /** `showReference(name)` opens the manual at a call. */
  constructor(parent, signatureBar, api, showReference) {
    super();
    this.#view = new EditorView({ parent });
    // The list of problems takes its room from the editor, and must not cover the cursor.
    new ResizeObserver(
      () => this.hasFocus && this.#view.dispatch({ scrollIntoView: true }),
    ).observe(parent);
    this.#extensions = [
      BASICS,
      luaLanguage(api),
      completion(api),
      help(api, signatureBar, showReference),
      EditorView.updateListener.of((update) => update.docChanged && this.#onChange(update)),
    ];
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get hasFocus() {
    return this.#view.hasFocus;
  }

  open(text) {
    clearTimeout(this.#idleTimer);
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    this.#view.dispatch({ scrollIntoView: true });
    this.#emit("open");
  }

  /** Takes on a text that was edited elsewhere. Only what differs is replaced, so the cursor stays. */
  follow(text) {
    const old = this.text;
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      annotations: Transaction.remote.of(true),
    });
  }

  /**
   * The text as it is now. `locate(line)` finds one of its lines after any later edits, as
   * `{ from, to, line, isEdited }`, or gives null for line 0.
   */
  snapshot() {
    const [{ doc }, start] = [this.#view.state, this.#latest];
    const locate = (number) => {
      if (number < 1) return null;
      const original = doc.line(Math.min(number, doc.lines));
      let position = original.from + original.text.search(/\S|$/);
      for (let link = start.next; link; link = link.next)
        position = link.changes.mapPos(position, 1);
      const { from, to, text, number: line } = this.#view.state.doc.lineAt(position);
      return { from: from + text.search(/\S|$/), to, line, isEdited: text !== original.text };
    };
    return { text: doc.toString(), locate };
  }

  /** Underlines each `{ range, severity, message }`. */
  mark(problems) {
    const marks = problems.map(({ range: { from, to }, severity, message }) => ({
      from,
      to,
      severity,
      message,
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  scrollTo(range) {
    if (range)
      this.#view.dispatch({ effects: EditorView.scrollIntoView(range.from, { yMargin: 80 }) });
  }

  focus(range) {
    if (range) this.#view.dispatch({ selection: { anchor: range.from } });
    this.scrollTo(range);
    this.#view.focus();
  }

  #onChange({ changes, transactions }) {
    this.#latest = this.#latest.next = { changes };
    if (!transactions.some((each) => each.annotation(Transaction.remote))) this.#emit("edit");
    this.#emit("change");
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#emit("idle"), IDLE_MILLISECONDS);
  }

  #emit(type) {
    this.dispatchEvent(new Event(type));
  }
}
