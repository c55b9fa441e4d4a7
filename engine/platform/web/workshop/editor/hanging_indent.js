// Indents the rest of a wrapped line past its start, so that wrapping does not hide the code's shape.
import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const [EXTRA_COLUMNS, MAX_COLUMNS] = [4, 20];

export const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const lines = [];
  for (let position = viewport.from; position <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(position);
    const columns = countColumn(text.match(/^\s*/)[0], state.tabSize) + EXTRA_COLUMNS;
    const style = `--hang: ${Math.min(columns, MAX_COLUMNS)}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
    position = to + 1;
  }
  return Decoration.set(lines);
});
