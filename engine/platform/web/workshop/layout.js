// The tabs beside the editor, and the divider between the two. In a narrow window the editor is a tab.
import { byId } from "./dom.js";

const [MIN_SHARE, MAX_SHARE, KEY_STEP] = [0.25, 0.7, 0.02];

/** Takes "code", "flight", "report" or "manual". */
export function showTab(name) {
  document.body.classList.toggle("coding", name === "code");
  if (name === "code") return;
  for (const tab of document.querySelectorAll("[data-tab]:not([data-tab=code])")) {
    const isShown = tab.dataset.tab === name;
    tab.setAttribute("aria-pressed", isShown);
    byId(`${tab.dataset.tab}-tab`).hidden = !isShown;
  }
}

function setUpDivider() {
  const divider = byId("divider");
  const moveTo = (share) => {
    share = Math.min(Math.max(share, MIN_SHARE), MAX_SHARE);
    document.body.style.setProperty("--editor-width", `${share * 100}%`);
    divider.setAttribute("aria-valuenow", Math.round(share * 100));
  };
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) moveTo(clientX / innerWidth);
  };
  divider.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -KEY_STEP, ArrowRight: KEY_STEP }[key];
    if (step) moveTo(divider.getAttribute("aria-valuenow") / 100 + step);
  };
}

/** Calls `onChoose(name)` after the user chooses a tab. */
export function setUpLayout(onChoose) {
  setUpDivider();
  for (const tab of document.querySelectorAll("[data-tab]")) {
    tab.onclick = () => {
      showTab(tab.dataset.tab);
      onChoose(tab.dataset.tab);
    };
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close").onclick = () => dialog.close();
    // A press on the backdrop has the dialog itself as its target.
    dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  }
}
