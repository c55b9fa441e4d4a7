// The messages under the title bar. Each topic has at most one.
import { button, byId, element } from "./dom.js";

const shown = new Map();

export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/** `kind` is "info" or "error". `actions` maps a button's label to its function. */
export function notify(topic, kind, text, actions = { Close: () => dismiss(topic) }) {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const notice = element(`div.notice.${kind}`, element("p", text), ...buttons);
  if (!shown.get(topic)?.isEqualNode(notice)) {
    dismiss(topic);
    shown.set(topic, notice);
    byId("notices").append(notice);
  }
}
