"""The instrumented solvers, and the solvers printed in lessons, are the module's own."""

import ast
import inspect
import re

import nbformat
import pytest

from wordgrid import instrumented, solvers
from wordgrid.course import lessons
from wordgrid.practice import patients


class Bare(ast.NodeTransformer):
    """Removes what a copy may differ in: probes, decorators, docstrings and annotations."""

    def visit_FunctionDef(self, node):
        if ast.get_docstring(node):
            del node.body[0]
        node.decorator_list, node.returns = [], None
        node.args.args = [ast.arg(each.arg) for each in node.args.args if each.arg != "probe"]
        return self.generic_visit(node)

    def visit_AnnAssign(self, node):
        return self.generic_visit(ast.Assign([node.target], node.value, lineno=0))

    def visit_Expr(self, node):
        return None if ast.unparse(node).startswith("probe.") else self.generic_visit(node)

    def visit_Call(self, node):
        node.args = [each for each in node.args if ast.unparse(each) != "probe"]
        return self.generic_visit(node)


def functions(source):
    return {
        node.name: ast.unparse(Bare().visit(node))
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
    }


SOLVERS = functions(inspect.getsource(solvers))
ORIGINALS = SOLVERS | {
    name: source
    for name, source in functions(inspect.getsource(patients)).items()
    if name.startswith(("patient_", "exists_"))
}
PRINTED = {
    "01": {"find_path"},
    "05": {"find_words"},
    "07": {"find_words_trimmed", "exists_with_memo"},
    "08": {f"patient_{number}" for number in range(1, 9)},
}


def test_twins_are_the_solvers_plus_probe_lines():
    assert functions(inspect.getsource(instrumented)) == SOLVERS


def test_a_drifted_twin_would_be_noticed():
    drifted = inspect.getsource(instrumented).replace("used.remove(cell)", "used.discard(cell)")
    assert functions(drifted) != SOLVERS


@pytest.mark.parametrize("lesson", lessons(), ids=lambda path: path.stem)
def test_solvers_in_lessons_are_the_modules(lesson):
    cells = nbformat.read(lesson, as_version=4).cells
    copies = {
        name: source
        for cell in cells
        if cell.cell_type == "code"
        # A lesson names these by their modules, so that a learner's own cannot take their place.
        for name, source in functions(re.sub(r"\b(wg|patients)\.", "", cell.source)).items()
        if name in ORIGINALS and "..." not in source  # a blank is the learner's to write
    }
    assert copies == {name: ORIGINALS[name] for name in PRINTED.get(lesson.name[:2], ())}
