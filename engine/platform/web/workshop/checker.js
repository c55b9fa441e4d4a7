// `picket check`, which runs after each pause in typing, and its sweep, which runs on request.
import { BackgroundCommand } from "./commands.js";
import { byId } from "./dom.js";
import { checkOptions } from "./setup.js";

const withoutName = (line) => line.replace(/^mission: /, "");

function showStatus(id, state, text) {
  Object.assign(byId(id), { className: state, textContent: text });
}

function summarize({ output, findings }) {
  const counts = ["error", "warning"].flatMap((noun) => {
    const count = findings.filter(({ severity }) => severity === noun).length;
    return count ? `${count} ${noun}${count > 1 ? "s" : ""}` : [];
  });
  const time = output.join("\n").match(/^mission: ace won in (\d+:\d+)/m)?.[1];
  return `${counts.join(", ") || "Passed"}.${time ? ` The autopilot won in ${time}.` : ""}`;
}

function stateOf({ findings }) {
  if (findings.some(({ severity }) => severity === "error")) return "error";
  return findings.length ? "warning" : "good";
}

export function setUpChecker(runtime, editor, problems) {
  const [checking, sweeping] = [new BackgroundCommand(runtime), new BackgroundCommand(runtime)];

  async function check() {
    const snapshot = editor.snapshot();
    showStatus("check-status", "busy", "Checking…");
    const result = await checking.run(["check", ...checkOptions()], snapshot.text);
    if (!result) return;
    problems.set("check", snapshot, result.findings);
    showStatus("check-status", stateOf(result), summarize(result));
  }

  function showSweep(state, text) {
    showStatus("sweep-status", state, text);
    byId("sweep").textContent = state === "busy" ? "Stop the sweep" : "Find soft-locks";
  }

  async function sweep() {
    const snapshot = editor.snapshot();
    problems.set("sweep", snapshot, []);
    showSweep("busy", "Flying the mission many times, with each ship lost at each stage…");
    const result = await sweeping.run(
      ["check", "--sweep", ...checkOptions()],
      snapshot.text,
      (line) => showSweep("busy", withoutName(line.trim())),
    );
    if (!result) return;
    problems.set("sweep", snapshot, result.findings);
    const summary = result.output.find((line) => line.startsWith("mission: swept"));
    showSweep(
      stateOf(result),
      summary
        ? summary.replace("mission: swept", "Swept")
        : "Fix the errors first, and then sweep again.",
    );
  }

  function stopSweep(text) {
    sweeping.stop();
    showSweep("", text);
  }

  byId("sweep").onclick = () => (sweeping.isRunning ? stopSweep("Sweep stopped.") : sweep());
  byId("setup").addEventListener("change", check);
  editor.addEventListener("change", () => {
    checking.stop();
    showStatus("check-status", "busy", "Checking…");
    if (!sweeping.isRunning) showSweep("", "");
  });
  editor.addEventListener("idle", check);
  editor.addEventListener("open", () => {
    stopSweep("");
    check();
  });
}
