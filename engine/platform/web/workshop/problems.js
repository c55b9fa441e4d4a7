// The list of problems under the editor, and their marks in it.
import { button, byId, element } from "./dom.js";

// The check is repeated after every edit. What the others find stays until its line is edited.
const SOURCE_LABELS = { check: "", sweep: "sweep", flight: "in flight", report: "autopilot" };

const isSame = (a, b) => a.message === b.message && a.range?.from === b.range?.from;

export class Problems {
  #editor;
  #actions;
  #problems = [];

  /** `actions` has `show(range)`, and `watch(options)` and `report(options)` for a failed flight. */
  constructor(editor, actions) {
    this.#editor = editor;
    this.#actions = actions;
    editor.addEventListener("change", () => this.#problems.length && this.#update());
    editor.addEventListener("open", () => {
      this.#problems = [];
      this.#update();
    });
  }

  /** Replaces what one source found. `snapshot` is the text that the line numbers refer to. */
  set(source, snapshot, findings) {
    this.#problems = [
      ...this.#problems.filter((problem) => problem.source !== source),
      ...findings.map((finding) => ({ source, snapshot, ...finding })),
    ];
    this.#update();
  }

  #update() {
    const located = this.#problems.map((problem) => ({
      ...problem,
      range: problem.snapshot.locate(problem.line),
    }));
    const checked = located.filter(({ source }) => source === "check");
    this.#problems = located.filter(
      (problem) =>
        problem.source === "check" ||
        !(problem.range?.isEdited || checked.some((other) => isSame(problem, other))),
    );
    const shown = this.#problems
      .filter((problem, i, all) => all.findIndex((other) => isSame(problem, other)) === i)
      .sort((a, b) => (a.range?.from ?? -1) - (b.range?.from ?? -1));
    this.#editor.mark(shown.filter(({ range }) => range && !range.isEdited));
    byId("problems").replaceChildren(...shown.map((problem) => this.#row(problem)));
    byId("problem-count").textContent = shown.length || "";
  }

  #row({ range, severity, message, details, replay, source }) {
    const { show, watch, report } = this.#actions;
    const row = button(
      element("b", range ? `Line ${range.line}` : "Mission"),
      () => show(range),
      "button.problem",
    );
    row.append(
      element("span", message, ...details.map((detail) => element("small", detail))),
      element("i", SOURCE_LABELS[source]),
    );
    const replays =
      replay &&
      element(
        "div.replays",
        !replay.includes("--idle") && button("Watch it", () => watch(replay)),
        button("Read its log", () => report(replay)),
      );
    return element(`li.${severity}`, row, replays);
  }
}
