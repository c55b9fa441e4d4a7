// Makes the modules that the workshop imports from the rest of the project: its API, manual and font.
import { Marked } from "marked";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import opentype from "opentype.js";

const MANUAL = [
  ...["workshop", "missions", "tutorial", "workbench", "check", "sweep", "sandbox"].map(
    (name) => `docs/modding/${name}.md`,
  ),
  ...["hulls", "locations", "soundtrack", "commands"].map((name) => `docs/modding/${name}.md`),
  "docs/playing/controls.md",
];
const FONT_UNITS_PER_PIXEL = 128;

function missionApi(root, read) {
  const folder = "scripts/picket/mission";
  const modules = fs.readdirSync(path.join(root, folder)).map((name) => `${folder}/${name}`);
  const json = execFileSync("lua", ["tools/stubs/mission_json.lua", ...modules], { cwd: root });
  // The manual's table of controls is itself made from the game's table of actions.
  const rows = read("docs/playing/controls.md").matchAll(/^\| ([^|`]+) \| `(\w+)` \|/gm);
  const actions = Array.from(rows, ([, description, word]) => ({ word, description }));
  return { ...JSON.parse(json), actions };
}

function manualPage(page, markdown) {
  const sections = [];
  const renderer = {
    html: () => "",
    image: () => "",
    heading({ tokens, depth, text }) {
      const anchor = text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      if (depth === 2) sections.push({ anchor, title: text.replaceAll("`", "") });
      return `<h${depth} data-anchor="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    // A link to a page that the workshop does not hold becomes plain text.
    link({ href, tokens }) {
      const [file, anchor = ""] = href.split("#");
      const target = file ? path.posix.join(page, "..", file) : page;
      const text = this.parser.parseInline(tokens);
      return MANUAL.includes(target)
        ? `<a href="#" data-target="${target}#${anchor}">${text}</a>`
        : text;
    },
  };
  const html = new Marked({ renderer }).parse(markdown);
  return { title: markdown.match(/^# (.*)/)[1], sections, html };
}

/** The licences of CodeMirror's packages and of all that they use. */
function editorLicences(read) {
  const { packages } = JSON.parse(read("tools/packaging/web/package-lock.json"));
  const names = new Set(
    Object.keys(packages[""].dependencies).filter((name) => name.startsWith("@codemirror/")),
  );
  for (const name of names) {
    Object.keys(packages[`node_modules/${name}`].dependencies ?? {}).forEach((used) =>
      names.add(used),
    );
  }
  return [...names]
    .map((name) => `${name}\n\n${read(`tools/packaging/web/node_modules/${name}/LICENSE`)}`)
    .join("\n\n");
}

/** The game's bitmap font as OpenType, with a square for each pixel. The last row is below the baseline. */
function pixelFont({ height, glyphs }) {
  const unit = FONT_UNITS_PER_PIXEL;
  const toGlyph = ([character, picture]) => {
    const [outline, rows] = [new opentype.Path(), picture.split(" ")];
    rows.forEach((row, y) => {
      for (const { 0: run, index: x } of row.matchAll(/#+/g)) {
        const [left, right, bottom] = [x * unit, (x + run.length) * unit, (height - 2 - y) * unit];
        outline.moveTo(left, bottom);
        outline.lineTo(right, bottom);
        outline.lineTo(right, bottom + unit);
        outline.lineTo(left, bottom + unit);
        outline.close();
      }
    });
    const unicode = character.codePointAt(0);
    return new opentype.Glyph({
      name: `u${unicode}`,
      unicode,
      advanceWidth: (rows[0].length + 1) * unit,
      path: outline,
    });
  };
  const latin = Object.entries(glyphs).filter(([character]) => /^[ -~…]$/.test(character));
  const font = new opentype.Font({
    familyName: "Picket",
    styleName: "Regular",
    unitsPerEm: height * unit,
    ascender: (height - 1) * unit,
    descender: -unit,
    glyphs: [
      new opentype.Glyph({ name: ".notdef", advanceWidth: unit, path: new opentype.Path() }),
      ...latin.map(toGlyph),
    ],
  });
  return Buffer.from(font.toArrayBuffer());
}

/** Writes the modules into `folder`, and returns esbuild's options for importing them. */
export function writeWorkshopData(root, folder) {
  const read = (file) => fs.readFileSync(path.join(root, file), "utf8");
  const pages = Object.fromEntries(MANUAL.map((page) => [page, manualPage(page, read(page))]));
  const files = {
    "workshop-api.json": JSON.stringify(missionApi(root, read)),
    "workshop-manual.json": JSON.stringify({ pages, licences: editorLicences(read) }),
    "workshop-font.otf": pixelFont(JSON.parse(read("assets/fonts/text.json"))),
  };
  const alias = {};
  for (const [name, content] of Object.entries(files)) {
    alias[path.parse(name).name] = path.join(folder, name);
    fs.writeFileSync(path.join(folder, name), content);
  }
  return { alias, loader: { ".otf": "binary" } };
}
