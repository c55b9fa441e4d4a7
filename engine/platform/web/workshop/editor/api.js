// Answers the editor's questions about the mission API, from its declarations and the game's files.
import { actions, declarations } from "workshop-api";
import { decodeText } from "../mission_file.js";

function idsIn(files, folder) {
  const paths = [...files.keys()].filter((path) => path.slice(0, path.lastIndexOf("/")) === folder);
  return paths.map((path) => path.slice(folder.length + 1, path.lastIndexOf(".")));
}

/** The names that the game's files give to string types. */
function namesFrom(files) {
  const withPlaces = (id) => {
    const { places = {} } = JSON.parse(decodeText(files.get(`locations/${id}.json`)));
    return [id, ...Object.keys(places).map((place) => `${id}/${place}`)];
  };
  const { pilots } = JSON.parse(decodeText(files.get("missions/campaign.json")));
  const wingmen = pilots.map(({ name }) => name);
  return new Map([
    ["DossierEntryId", idsIn(files, "assets/dossier")],
    ["Hull", idsIn(files, "hulls")],
    ["Location", idsIn(files, "locations").flatMap(withPlaces)],
    ["Speaker", wingmen],
    ["Tune", idsIn(files, "assets/music")],
    ["Wingman", wingmen],
  ]);
}

export class MissionApi {
  /** What `{key:ACTION}` takes, as `{ word, description }`. */
  actions = actions;
  globals = declarations.filter(({ name, owner }) => /^[a-z]/.test(name) && !owner);
  #byName = new Map(declarations.map((declaration) => [declaration.name, declaration]));
  #names;

  constructor(files) {
    this.#names = namesFrom(files);
  }

  /** The declaration of "spawn", "objective.reach" or "barge:order". `source` may tell what `barge` is. */
  lookUp(expression, source = "") {
    const [, receiver, separator, key] = expression.match(/^(.*)([.:])(\w+)$/) ?? [];
    if (!separator) return this.globals.find(({ name }) => name === expression);
    return this.members(receiver, separator, source).find(
      (member) => (member.key ?? member.name) === key,
    );
  }

  /** The functions or fields that can follow `receiver` and "." or ":". */
  members(receiver, separator, source) {
    if (this.#byName.get(receiver)?.kind === "namespace") {
      return declarations.filter(({ owner }) => owner === receiver);
    }
    const type = this.#classOf(receiver, source);
    if (separator === ".") return type?.fields ?? [];
    const methods = declarations.filter(({ name }) => name.includes(":"));
    if (type) return methods.filter(({ owner }) => owner === type.name);
    // Most receivers of an unknown type are ships.
    return methods.sort((a, b) => (b.owner === "Ship") - (a.owner === "Ship"));
  }

  /** The call whose arguments a scope is, and the parameter that is being given. */
  callOf(scope, source) {
    const call = scope.opener === "(" && this.lookUp(scope.before, source);
    if (call?.kind !== "function") return null;
    const rest = call.fields.find(({ name }) => name === "...");
    return { call, parameter: call.fields[scope.index] ?? rest };
  }

  /** The keys that the table of this scope can have. */
  keysOf(scope, source) {
    const keys = ({ parent, fields }) => [
      ...(parent ? keys(this.#byName.get(parent)) : []),
      ...fields,
    ];
    const options = this.#tableTypes(scope, source).map((type) => this.#byName.get(type));
    return options.filter((type) => type?.kind === "options").flatMap(keys);
  }

  /** The strings that suit the current place in a scope, as `{ word, description }`. */
  wordsFor(scope, source) {
    const isLineText = (type) => type === "Speaker" && scope.index % 2 === 1;
    const types = this.#expectedTypes(scope, source).filter((type) => !isLineText(type));
    return types.flatMap((type) => this.words(type));
  }

  words(type) {
    const { choices = [], comment = "" } = this.#byName.get(type) ?? {};
    const listed = Array.from(
      comment.matchAll(/^---\| "(.*?)"(?: # (.*))?/gm),
      ([, word, description]) => ({ word, description }),
    );
    const named = (this.#names.get(type) ?? []).map((word) => ({ word }));
    return [
      ...new Map([...named, ...listed, ...choices].map((each) => [each.word, each])).values(),
    ];
  }

  #classOf(name, source) {
    if (!/^\w+$/.test(name)) return undefined;
    const assignments = source.matchAll(new RegExp(`\\b${name} *= *([\\w.]+)\\(`, "g"));
    const maker = [...assignments].at(-1)?.[1] ?? name;
    return this.#byName.get(this.#byName.get(maker)?.type);
  }

  /** A type's alternatives, with those of each alias among them. */
  #expand(type = "") {
    return type.split("|").flatMap((each) => {
      const definition = this.#byName.get(each);
      return definition?.kind === "alias" ? [each, ...this.#expand(definition.type)] : each;
    });
  }

  #tableTypes(scope, source) {
    if (scope.opener !== "{") return [];
    const isMission = scope.before === "return" && !scope.parent.opener;
    return isMission ? ["Mission"] : this.#expectedTypes(scope.parent, source);
  }

  #expectedTypes(scope, source) {
    if (scope.opener === "(") return this.#expand(this.callOf(scope, source)?.parameter?.type);
    if (scope.key)
      return this.#expand(this.keysOf(scope, source).find(({ name }) => name === scope.key)?.type);
    const lists = this.#tableTypes(scope, source).filter((type) => type.endsWith("[]"));
    return lists.flatMap((type) => this.#expand(type.slice(0, -2)));
  }
}
