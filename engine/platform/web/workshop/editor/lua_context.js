// Works out what surrounds a place in Lua source. The source may be unfinished, or wrong.

const TOKEN = new RegExp(
  [
    /(?<comment>--(?:\[(?<c>=*)\[[^]*?(?:\]\k<c>\]|$)|[^\n]*))/,
    /(?<string>\[(?<s>=*)\[[^]*?(?:\]\k<s>\]|$)|(?<quote>["'])(?:\\[^]?|[^\\\n])*?(?:(?<closed>\k<quote>)|(?=\n)|$))/,
    /(?<name>[A-Za-z_]\w*(?:[.:](?!\.)\w*)*)/,
    /\d[\w.]*|[=~<>]=|\S/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

const OPENERS = new Set(["(", "{", "[", "function", "if", "do", "repeat"]);
const CLOSERS = new Set([")", "}", "]", "end", "until"]);

/**
 * Describes the end of `source`:
 * - `scope`, the innermost open bracket or block, as `{ opener, from, before, parent, index, key }`.
 *   `before` is the token before the opener, such as a function's name. `index` counts the commas
 *   since, and `key` is the name of the table field that is being given.
 * - `previous`, the last whole token before the end.
 * - `inComment`, or `string` with the text so far of a string that is still open.
 */
export function contextAtEnd(source) {
  let scope = { index: 0 };
  let previous = "";
  for (const { 0: token, index: from, groups } of source.matchAll(TOKEN)) {
    if (from + token.length === source.length) {
      if (groups.comment) return { scope, inComment: true };
      if (groups.quote && !groups.closed) return { scope, string: token.slice(1) };
      if (groups.string && !groups.quote) return { scope, inComment: true };
    }
    if (groups.comment) continue;
    if (OPENERS.has(token)) {
      scope = { opener: token, from, before: previous, parent: scope, index: 0 };
    } else if (CLOSERS.has(token)) {
      scope = scope.parent ?? scope;
    } else if (token === ",") {
      [scope.index, scope.key] = [scope.index + 1, undefined];
    } else if (token === "=") {
      scope.key = previous;
    }
    // In `wing[1]:order`, the method keeps its colon.
    previous = previous === ":" && groups.name ? `:${token}` : token;
  }
  return { scope, previous };
}

/** The names that the source uses, apart from fields and methods. */
export function namesIn(source) {
  const names = Array.from(source.matchAll(TOKEN), ({ groups }) => groups.name?.match(/\w+/)[0]);
  return new Set(names.filter(Boolean));
}
