"""`pitchlab` imports its names on first use. Python, `help` and type checkers still see them."""

import ast
import inspect
import pydoc
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

import pitchlab


def test_a_star_import_brings_every_name():
    names = {}
    exec("from pitchlab import *", names)
    assert names.keys() - {"__builtins__"} == set(pitchlab._HOMES)


def test_help_shows_each_function_with_its_own_arguments():
    text = pydoc.render_doc(pitchlab, renderer=pydoc.plaintext)
    for name in set(pitchlab.__all__) - {"InputError"}:
        signature = inspect.signature(getattr(pitchlab, name))
        assert f"\n    {name}(" in text
        assert signature.return_annotation is (Figure if name == "chart" else pd.DataFrame)
        assert any(each.kind is each.KEYWORD_ONLY for each in signature.parameters.values())


def test_type_checkers_and_editors_are_shown_the_same_names():
    """They run nothing, so they need plain imports and a plain list."""
    body = ast.parse(Path(pitchlab.__file__).read_text(encoding="utf-8")).body
    (imports,) = (node.body for node in body if isinstance(node, ast.If))
    values = {node.targets[0].id: node.value for node in body if isinstance(node, ast.Assign)}
    assert {alias.name: node.module for node in imports for alias in node.names} == pitchlab._HOMES
    assert ast.literal_eval(values["__all__"]) == list(pitchlab._HOMES)
