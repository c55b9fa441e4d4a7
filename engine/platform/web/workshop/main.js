// The mission workshop: joins the editor to the drafts, the game and its checks.
import fontBytes from "workshop-font";
import { loadRuntime } from "../runtime.js";
import { setUpChecker } from "./checker.js";
import { byId } from "./dom.js";
import { Drafts } from "./drafts.js";
import { MissionApi } from "./editor/api.js";
import { Editor } from "./editor/editor.js";
import { openAddress, setUpExchange } from "./exchange.js";
import { Flight } from "./flight.js";
import { setUpLayout, showTab } from "./layout.js";
import { setUpLibrary, template } from "./library.js";
import { setUpManual, showCall, showPage } from "./manual.js";
import { decodeText } from "./mission_file.js";
import { OpenMission } from "./open_mission.js";
import { Problems } from "./problems.js";
import { Report } from "./report.js";
import { setUpForm } from "./setup.js";

/** These work wherever the focus is, so they capture, and the game never sees them. */
function bindKeys(bindings) {
  const onKey = (event) => {
    const control = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
    const action = bindings[`${control}${event.shiftKey ? "Shift+" : ""}${event.key}`];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && !document.querySelector("dialog[open]")) action();
  };
  addEventListener("keydown", onKey, true);
}

async function start() {
  document.fonts.add(new FontFace("Picket", fontBytes));
  const runtime = await loadRuntime();
  const api = new MissionApi(runtime.files);
  const editor = new Editor(byId("editor"), byId("signature"), api, (name) => {
    showTab("manual");
    showCall(name);
  });
  const problems = new Problems(editor, {
    show: edit,
    watch: (options) => launch(["--pilot", "ace", ...options]),
    report: (options) => (showTab("report"), report.show(options)),
  });
  const flight = new Flight(runtime, editor, problems);
  const report = new Report(runtime, editor, problems);
  const drafts = new Drafts();
  const mission = new OpenMission(drafts, editor);

  function edit(range) {
    document.exitPointerLock?.();
    showTab("code");
    editor.focus(range);
  }

  function fly() {
    showTab("flight");
    flight.reload();
  }

  function launch(options) {
    showTab("flight");
    flight.launch(options);
  }

  function switchFocus() {
    if (!editor.hasFocus || !flight.isRunning) return edit();
    showTab("flight");
    flight.focus();
  }

  setUpLayout((tab) => tab === "report" && report.show());
  setUpForm(api.words("Wingman").map(({ word }) => word));
  setUpChecker(runtime, editor, problems);
  setUpLibrary(runtime.files, drafts, mission);
  setUpExchange(mission);
  setUpManual(decodeText(runtime.files.get("NOTICES.txt")));
  bindKeys({
    F5: fly,
    "Shift+F5": () => launch(),
    F9: switchFocus,
    "Ctrl+s": () => mission.save(),
  });
  byId("fly").onclick = byId("launch").onclick = fly;
  byId("show-tutorial").onclick = () => (showTab("manual"), showPage("docs/modding/tutorial.md"));
  byId("stop").onclick = () => flight.stop();
  byId("restart").onclick = () => launch();
  byId("name").onchange = ({ target }) => mission.rename(target.value);

  if (await openAddress(mission)) showTab("flight");
  else if (!mission.resume()) mission.openCopy(template(runtime.files));
  document.body.classList.add("ready");
}

start();
