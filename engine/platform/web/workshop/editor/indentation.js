// Indents new lines, and closes new blocks. CodeMirror's own rule indents twice after `task(function()`.
import { getIndentUnit, indentService } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { contextAtEnd } from "./lua_context.js";

const END = /^\s*(?:end|else|elseif)\b/;
const CLOSERS = { "(": /^\s*\)/, "{": /^\s*\}/, "[": /^\s*\]/, repeat: /^\s*until\b/ };

/** One level deeper than the line that opened the innermost scope, unless this line closes it. */
function indentAt(context, position) {
  const { scope, inComment } = contextAtEnd(`${context.state.sliceDoc(0, position)}\n`);
  if (inComment) return null;
  if (!scope.opener) return 0;
  const closes = (CLOSERS[scope.opener] ?? END).test(context.textAfterPos(position));
  return context.lineIndent(scope.from, -1) + (closes ? 0 : context.unit);
}

/** After a line that opens a block, adds `end` if the file lacks one. */
function enterBlock(view) {
  const { state } = view;
  const { head, empty } = state.selection.main;
  const line = state.doc.lineAt(head);
  const { scope, previous } = contextAtEnd(state.sliceDoc(0, head));
  const opensBlock = scope.from >= line.from && !CLOSERS[scope.opener];
  const endsHeader = [")", "then", "do"].includes(previous);
  const isLast = empty && /^[\s),]*$/.test(state.sliceDoc(head, line.to));
  if (!opensBlock || !endsHeader || !isLast || !contextAtEnd(state.doc.toString()).scope.opener)
    return false;
  const outer = `\n${line.text.match(/^\s*/)[0]}`;
  const inner = outer + " ".repeat(getIndentUnit(state));
  view.dispatch({
    changes: { from: head, insert: `${inner}${outer}end` },
    selection: { anchor: head + inner.length },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

export const indentation = [
  indentService.of(indentAt),
  Prec.high(keymap.of([{ key: "Enter", run: enterBlock }])),
];
