// Completes the API's calls, methods and option keys, the names that go in strings, and the file's own names.
import { autocompletion } from "@codemirror/autocomplete";
import { element } from "../dom.js";
import { describe, parameterName, prose } from "./help.js";
import { contextAtEnd, namesIn } from "./lua_context.js";

const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while".split(
    " ",
  );

const wordOption = ({ word, description }) => ({
  label: word,
  info: description && (() => element("div.help", prose(description))),
});

/** Takes a declaration or a field. */
const apiOption = (subject) => ({
  label: subject.key ?? subject.name,
  detail:
    subject.kind === "function"
      ? `(${subject.fields.map(parameterName).join(", ")})`
      : subject.type,
  info: () => describe(subject),
  boost: subject.topic === "lua" ? -1 : 0,
});

function withoutRepeats(options) {
  const seen = new Set();
  return options.filter(({ label }) => !seen.has(label) && seen.add(label));
}

function inString(api, source, { scope, string }) {
  const action = string.match(/\{key:(\w*)$/)?.[1];
  const words = action === undefined ? api.wordsFor(scope, source) : api.actions;
  return { from: source.length - (action ?? string).length, options: words.map(wordOption) };
}

function inCode(api, source, { state, explicit }) {
  const [, receiver, separator, typed] = source.slice(-200).match(/(?:(\w*)(?<!\.)([.:]))?(\w*)$/);
  const from = source.length - typed.length;
  if (/^\d/.test(receiver || typed)) return null;
  if (separator) {
    return {
      from,
      options: withoutRepeats(api.members(receiver, separator, source).map(apiOption)),
    };
  }
  const { scope, previous } = contextAtEnd(source.slice(0, from));
  const isNewName = ["local", "function", "for"].includes(previous);
  if (!explicit && (!typed || isNewName)) return null;

  const keys = ["{", ","].includes(previous) ? api.keysOf(scope, source) : [];
  if (keys.length) {
    const hasValue = /^\w*\s*=/.test(state.sliceDoc(source.length, source.length + 40));
    return {
      from,
      options: keys.map((key) => ({
        ...apiOption(key),
        apply: key.name + (hasValue ? "" : " = "),
      })),
    };
  }
  const own = namesIn(`${source.slice(0, from)} ${state.sliceDoc(source.length)}`);
  const plain = [...own, ...KEYWORDS].map((label) => ({ label }));
  return { from, options: withoutRepeats([...api.globals.map(apiOption), ...plain]) };
}

export function completion(api) {
  function complete(request) {
    const source = request.state.sliceDoc(0, request.pos);
    const context = contextAtEnd(source);
    if (context.inComment) return null;
    if (context.string !== undefined) return inString(api, source, context);
    // After a whole name, Enter must start a new line.
    const found = inCode(api, source, request);
    const isTyped = ({ label, apply }) => (apply ?? label) === source.slice(found.from);
    return !request.explicit && found?.options.some(isTyped) ? null : found;
  }
  return autocompletion({ override: [complete], icons: false });
}
