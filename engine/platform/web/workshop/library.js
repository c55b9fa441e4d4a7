// The Missions dialog: the user's drafts, and the game's missions to start from.
import { button, byId, element } from "./dom.js";
import { decodeText } from "./mission_file.js";

const TEMPLATE = "scripts/authoring/template/missions/first.lua";

const titleOf = (text) => text.match(/\btitle\s*=\s*"([^"\n]{1,80})"/)?.[1] ?? "";

function shippedMission(files, path) {
  return { name: path.split("/").at(-1), text: decodeText(files.get(path)) };
}

export const template = (files) => shippedMission(files, TEMPLATE);

export function setUpLibrary(files, drafts, mission) {
  const dialog = byId("library");

  function choice(label, note, open) {
    const onclick = () => (dialog.close(), open());
    const node = button(element("span", label), onclick, "button.choice");
    node.append(element("small", note));
    return node;
  }

  function draftRow(name) {
    const remove = button("Delete", ({ detail: clickCount }) => {
      if (!remove.classList.contains("danger") || clickCount > 1) {
        remove.classList.add("danger");
        remove.textContent = "Delete for good";
        return;
      }
      if (!mission.deleteDraft(name)) mission.openCopy(template(files));
      listDrafts();
    });
    const open = choice(name, titleOf(drafts.read(name)), () => mission.openDraft(name));
    open.setAttribute("aria-current", mission.isDraft && name === mission.name);
    return element("li", open, remove);
  }

  function listDrafts() {
    byId("drafts").replaceChildren(...drafts.names().map(draftRow));
  }

  const shipped = [...files.keys()].filter((path) => /^missions\/[^/]+\.lua$/.test(path)).sort();
  for (const path of [TEMPLATE, ...shipped]) {
    const source = shippedMission(files, path);
    const number = source.name.match(/^0*(\d+)-/)?.[1];
    const note = path === TEMPLATE ? "The template" : number ? `Mission ${number}` : "";
    const open = () => mission.openCopy(source);
    byId("starters").append(element("li", choice(titleOf(source.text), note, open)));
  }

  drafts.onChangeElsewhere(() => dialog.open && listDrafts());
  byId("show-library").onclick = () => {
    listDrafts();
    dialog.showModal();
  };
}
