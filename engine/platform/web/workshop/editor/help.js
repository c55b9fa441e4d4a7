// Help on the mission API: a tooltip under the pointer, and a bar for the call around the cursor.
import { EditorView, hoverTooltip } from "@codemirror/view";
import { button, element } from "../dom.js";
import { contextAtEnd } from "./lua_context.js";

/** A doc comment, with its `code` marked and its links as plain text. */
export function prose(markdown = "") {
  const parts = markdown.replace(/\[([^\]]+)\]\(.*?\)/g, "$1").split("`");
  return element("p", ...parts.map((part, i) => (i % 2 ? element("code", part) : part)));
}

export const parameterName = ({ name, optional }) => name + (optional && name !== "..." ? "?" : "");

function signature({ kind, name, fields, type }, current) {
  if (kind !== "function") return element("div.signature", element("b", name), type && `: ${type}`);
  const parameters = fields.flatMap((field, i) => [
    i > 0 && ", ",
    element(field === current ? "mark" : "span", `${parameterName(field)}: ${field.type}`),
  ]);
  return element(
    "div.signature",
    element("b", name),
    "(",
    ...parameters,
    ")",
    type && ` → ${type}`,
  );
}

/** Takes a declaration or a field. */
export function describe(subject) {
  return element("div.help", signature(subject), subject.description && prose(subject.description));
}

/** What the word that ends at `to` refers to: a declaration, a table's key or a known string. */
function subjectAt(api, state, from, to) {
  const source = state.sliceDoc(0, to);
  const { scope, inComment, string } = contextAtEnd(source);
  if (inComment) return undefined;
  if (string !== undefined) {
    const whole = string + state.sliceDoc(to, to + 80).match(/^[\w/]*/)[0];
    const known = api.wordsFor(scope, source).find(({ word }) => word === whole);
    return known?.description && { name: `"${whole}"`, description: known.description };
  }
  if (/^\s*=(?!=)/.test(state.sliceDoc(to, to + 20))) {
    return api.keysOf(scope, source).find(({ name }) => name === state.sliceDoc(from, to));
  }
  return api.lookUp(source.slice(-200).match(/(?:\w*[.:])?\w+$/)?.[0] ?? "", source);
}

export function help(api, bar, showReference) {
  const referenceButton = ({ kind, name, topic }) =>
    kind && topic !== "lua" && button("Manual", () => showReference(name), "button.link");

  const tooltip = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    const subject = word && subjectAt(api, state, word.from, word.to);
    if (!subject) return null;
    const dom = element("div.hover", describe(subject), referenceButton(subject));
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  });

  let shown = {};
  const callBar = EditorView.updateListener.of(
    ({ state, docChanged, selectionSet, transactions }) => {
      if (!docChanged && !selectionSet && transactions.length) return;
      const source = state.sliceDoc(0, state.selection.main.head);
      let { scope } = contextAtEnd(source);
      while (scope.opener === "{") scope = scope.parent;
      const { call, parameter } = api.callOf(scope, source) ?? {};
      // A click blurs the editor first, and would be lost if that replaced the button.
      if (call === shown.call && parameter === shown.parameter) return;
      shown = { call, parameter };
      bar.replaceChildren(
        ...(call ? [signature(call, parameter), referenceButton(call) || ""] : []),
      );
    },
  );

  return [tooltip, callBar];
}
