// The form that sets up a flight's situation, as options for the command line.
import { byId, element } from "./dom.js";

export function setUpForm(wingmen) {
  const form = byId("setup");
  form.onsubmit = (event) => event.preventDefault();
  for (const value of wingmen) {
    const box = Object.assign(element("input"), { type: "checkbox", name: "dead", value });
    byId("wingmen").append(element("label", box, value));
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
