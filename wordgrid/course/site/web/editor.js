// A CodeMirror editor for Python. Its colours are in live.css.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { asPython } from "./pasting.js";

// A wrapped line carries on to the right of its own indent, so that the blocks still show.
const hangingIndents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  const hang = ({ text, from }) => {
    const style = `--hang:${Math.min(text.search(/\S|$/), 28) + 2}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  };
  return Decoration.set(lines.map(hang));
});

export function makeEditor(doc, { label, onChange, onRun, onLeave }) {
  const key = (name, action) => ({ key: name, run: () => (action(), true) });
  const ours = [key("Shift-Enter", onRun), key("Mod-Enter", onRun), key("Escape", onLeave)];
  const extensions = [
    keymap.of([...ours, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    history(),
    lineNumbers(),
    EditorView.lineWrapping,
    hangingIndents,
    EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": "keys" }),
    EditorView.clipboardInputFilter.of(asPython),
    // A phone's keyboard curls quotes, and pastes, by typing.
    EditorView.inputHandler.of((view, from, to, text) => {
      const insert = asPython(text);
      if (insert === text) return false;
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
      return true;
    }),
    EditorView.updateListener.of((update) => update.docChanged && onChange()),
  ];
  return new EditorView({ doc, extensions });
}
