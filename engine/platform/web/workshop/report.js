// The Report tab: what `picket sim` prints, kept up to date while the tab is in view.
import { BackgroundCommand } from "./commands.js";
import { byId, element } from "./dom.js";
import { flightOptions } from "./setup.js";

const MAX_ROWS = 3000;
const EVENT = /^(\d+:\d\d\.\d) +(\w+) *(.*)$/;
const OUTCOME = /^mission, (seed \d+, \w+: (\w+).*?)(; hash \w+)?$/;

function row(line) {
  const [isEvent, time, kind, text] = line.match(EVENT) ?? [];
  if (!isEvent) return element("p", line);
  const node = element(
    "div.event",
    element("time", time),
    element("b", kind),
    element("span", text),
  );
  node.dataset.kind = kind;
  return node;
}

export class Report {
  #command;
  #editor;
  #problems;
  #shown = null;

  constructor(runtime, editor, problems) {
    this.#command = new BackgroundCommand(runtime);
    this.#editor = editor;
    this.#problems = problems;
    const refresh = () => byId("report").offsetParent && this.show();
    byId("pilot").onchange = refresh;
    editor.addEventListener("idle", refresh);
    editor.addEventListener("open", () => {
      this.#command.stop();
      this.#shown = null;
      refresh();
    });
  }

  async show(options = [...flightOptions(), "--pilot", byId("pilot").value]) {
    const snapshot = this.#editor.snapshot();
    const request = JSON.stringify([options, snapshot.text]);
    if (request === this.#shown) return;
    this.#shown = request;
    Object.assign(byId("outcome"), { className: "busy", textContent: "Flying…" });
    const result = await this.#command.run(["sim", ...options], snapshot.text);
    if (!result) return;

    const { output, findings } = result;
    this.#problems.set("report", snapshot, findings);
    const last = output.findLastIndex((line) => OUTCOME.test(line));
    const [, summary, outcome] = output[last]?.match(OUTCOME) ?? [];
    Object.assign(byId("outcome"), {
      className: outcome === "won" ? "good" : "error",
      textContent: summary ?? `Not flown: ${findings[0]?.message}`,
    });
    const lines = output.filter((line, i) => line && i !== last);
    const cut = lines.splice(MAX_ROWS).length;
    byId("report").replaceChildren(...lines.map(row), cut ? row(`… and ${cut} more lines`) : "");
  }
}
