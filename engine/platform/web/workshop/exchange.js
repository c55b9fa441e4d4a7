// The ways in which a mission comes and goes: files, drops and links.
import { byId } from "./dom.js";
import { isMissionLink, makeLink, readLink } from "./link.js";
import { downloadMission, readMissionFile } from "./mission_file.js";
import { dismiss, notify } from "./notices.js";

async function reportingErrors(action) {
  byId("library").close();
  dismiss("exchange");
  try {
    await action();
    return true;
  } catch (error) {
    notify("exchange", "error", error.message);
    return false;
  }
}

/** Resolves to whether the link could be opened. */
function openLink(mission, link) {
  return reportingErrors(async () => {
    mission.openShared(await readLink(link));
    history.replaceState(null, "", link.slice(link.indexOf("#")));
  });
}

/** Resolves to whether the page's address held a mission, which is now open. */
export async function openAddress(mission) {
  return isMissionLink(location.hash) && openLink(mission, location.hash);
}

function openFiles(mission, files) {
  return reportingErrors(async () => {
    const results = await Promise.allSettled(files.map(readMissionFile));
    for (const { value } of results) if (value) mission.openCopy(value);
    const failures = results.flatMap(({ reason }) => reason?.message ?? []);
    if (failures.length) throw new Error(failures.slice(0, 3).join(" "));
  });
}

function acceptDrops(mission) {
  // These capture, so that neither the editor nor the game takes the file.
  const onFiles = (type, action) =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        document.body.classList.toggle("dropping", type === "dragover");
        action?.([...event.dataTransfer.files]);
      },
      true,
    );
  onFiles("dragover");
  onFiles("dragleave");
  onFiles("drop", (files) => openFiles(mission, files));
}

async function copyLink() {
  byId("link").select();
  try {
    await navigator.clipboard.writeText(byId("link").value);
    byId("copied").textContent = "Copied.";
  } catch {
    byId("copied").textContent = "The link is selected. Copy it with Ctrl+C.";
  }
}

async function share(mission) {
  const link = await makeLink(location.href, mission);
  byId("link").value = link;
  byId("link-length").textContent = link.length.toLocaleString("en");
  byId("local-link").hidden = !/^(|localhost|127\.0\.0\.1)$/.test(location.hostname);
  byId("copied").textContent = "";
  byId("sharing").showModal();
}

export function setUpExchange(mission) {
  acceptDrops(mission);
  addEventListener("hashchange", () => openAddress(mission));
  byId("download").onclick = () => downloadMission(mission);
  byId("share").onclick = () => reportingErrors(() => share(mission));
  byId("copy-link").onclick = copyLink;
  byId("open-file").onclick = () => byId("file").click();
  byId("file").onchange = async ({ target }) => {
    await openFiles(mission, [...target.files]);
    target.value = "";
  };
  byId("paste-link").onsubmit = (event) => {
    event.preventDefault();
    openLink(mission, byId("pasted-link").value);
    event.target.reset();
  };
}
