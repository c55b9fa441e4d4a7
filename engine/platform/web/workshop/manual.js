// The Manual tab: the pages of docs/ that a mission's author needs, converted when the page is built.
import { licences, pages } from "workshop-manual";
import { byId, element } from "./dom.js";

const view = () => byId("manual");

/** Takes "docs/modding/missions.md", with or without "#heading". */
export function showPage(target) {
  const [path, heading] = target.split("#");
  byId("page").value = path;
  view().innerHTML = pages[path].html; // the project's own text, and never a mission's
  for (const table of view().querySelectorAll("table")) {
    table.classList.toggle("calls", table.querySelector("th").textContent === "call");
  }
  view().scrollTop = 0;
  const sections = pages[path].sections.map(
    ({ title, anchor }) => new Option(title, `${path}#${anchor}`),
  );
  byId("section").replaceChildren(new Option("Go to a section", path), ...sections);
  if (heading)
    view().querySelector(`[data-anchor="${heading}"]`)?.scrollIntoView({ block: "start" });
}

/** Shows the reference's row for a call such as "Ship:order". */
export function showCall(name) {
  showPage("docs/modding/missions.md");
  const cells = [...view().querySelectorAll("td:first-child > code")];
  const row = cells.find((code) => code.textContent.split("(")[0] === name)?.closest("tr");
  row?.classList.add("found");
  row?.scrollIntoView({ block: "center" });
}

export function setUpManual(engineLicences) {
  const notices = element("pre", `${engineLicences}\n\n${licences}`);
  pages.licences = { title: "Licences", sections: [], html: notices.outerHTML };
  for (const [path, { title }] of Object.entries(pages)) byId("page").add(new Option(title, path));
  byId("page").onchange = byId("section").onchange = ({ target }) => showPage(target.value);
  view().onclick = (event) => {
    const link = event.target.closest("a[data-target]");
    if (!link) return;
    event.preventDefault();
    showPage(link.dataset.target);
  };
  showPage(byId("page").value);
}
