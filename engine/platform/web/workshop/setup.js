// The form that sets up a flight's situation, as options for the command line.
import { byId, element } from "./dom.js";
import { tryStorage } from "./drafts.js";

const STORAGE_KEY = "picket-workshop/situation";

const serialize = (form) => new URLSearchParams(new FormData(form)).toString();

function restore(form) {
  const defaults = serialize(form);
  const stored = new URLSearchParams(tryStorage((storage) => storage.getItem(STORAGE_KEY)) ?? "");
  for (const field of form.elements) {
    if (field.type === "checkbox") field.checked = stored.getAll(field.name).includes(field.value);
    else field.value = stored.get(field.name) ?? field.value;
  }
  // A wingman who is missing because of last week's setting would look like a bug.
  form.closest("details").open = serialize(form) !== defaults;
}

export function setUpForm(wingmen) {
  const form = byId("setup");
  form.onsubmit = (event) => event.preventDefault();
  for (const value of wingmen) {
    const box = Object.assign(element("input"), { type: "checkbox", name: "dead", value });
    byId("wingmen").append(element("label", box, value));
  }
  restore(form);
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () =>
      tryStorage((storage) => storage.setItem(STORAGE_KEY, serialize(form))),
    );
  }
}

/** `check` takes only these, because it chooses the rest for itself. */
export function checkOptions() {
  const form = new FormData(byId("setup"));
  const flags = form
    .get("flags")
    .split(",")
    .map((flag) => flag.trim().replace(/\s*=\s*/, "="));
  return [
    ...["--seed", form.get("seed") || "1"],
    ...flags.flatMap((flag) => (/^[^=]/.test(flag) ? ["--flag", flag] : [])),
  ];
}

export function flightOptions() {
  const form = new FormData(byId("setup"));
  const dead = form.getAll("dead").join();
  return [
    ...checkOptions(),
    ...["--difficulty", form.get("difficulty")],
    ...(dead ? ["--dead", dead] : []),
  ];
}
