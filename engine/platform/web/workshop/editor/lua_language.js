// Lua's highlighting.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tags } from "@lezer/highlight";
import { indentation } from "./indentation.js";

const STYLE = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--white)", fontWeight: "bold" },
  { tag: tags.standard(tags.variableName), color: "var(--light-cyan)" },
  { tag: tags.string, color: "var(--yellow)" },
  { tag: tags.number, color: "var(--light-green)" },
  { tag: tags.comment, color: "var(--cyan)" },
]);

export function luaLanguage(api) {
  // The mission API stands out, in place of a standard library that missions only partly have.
  function token(stream, state) {
    const style = lua.token(stream, state);
    if (style !== "variable" && style !== "builtin") return style;
    const isMethod = stream.string[stream.start - 1] === ":";
    const isKey = /^\s*=(?!=)/.test(stream.string.slice(stream.pos));
    return !isKey && api.lookUp((isMethod ? ":" : "") + stream.current()) ? "builtin" : "variable";
  }
  const languageData = { ...lua.languageData, indentOnInput: /^\s*(?:end|until|else|[)}])\w?$/ };
  return [
    indentation,
    StreamLanguage.define({ ...lua, token, languageData }),
    syntaxHighlighting(STYLE),
  ];
}
