"""A program written against a release finds its names, and can call them as it did."""

import doctest
import inspect
import json
from importlib import import_module
from inspect import Parameter

import pytest
from jupyter_server.extension.manager import ExtensionPackage

import releases
from ktane_lab.ciphers import ALPHABET
from releases import BOTH, SECOND

IN_BOTH = ["", "ciphers", "fac", "ucr", "practice", "views", "views.pictures", "course", "logs"]
MODULES = [(commit, name) for commit in BOTH for name in IN_BOTH]
MODULES += [(SECOND, "handouts"), (SECOND, "breaking")]
BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def assert_takes_the_same_calls(old, new, name):
    then, now = inspect.signature(old).parameters, inspect.signature(new).parameters
    for was in then.values():
        assert was.name in now, (name, was)
        assert now[was.name].kind == was.kind, (name, was)
        if was.kind in BY_POSITION:
            assert list(now).index(was.name) == list(then).index(was.name), (name, was)
        if was.default is not Parameter.empty and not callable(was.default):
            default = now[was.name].default
            if default is None and was.default == ALPHABET:  # A transposition's None means A to Z.
                continue
            assert repr(default) == repr(was.default), (name, was)
    for added in (now[each] for each in now.keys() - then.keys()):
        assert added.default is not Parameter.empty or added.kind in STARRED, (name, added)


def assert_has_the_same_parts(old, new, name):
    for part in (part for part in dir(old) if not part.startswith("_")):
        assert part in dir(new), (name, part)
        if inspect.isfunction(method := getattr(old, part)) or inspect.ismethod(method):
            assert_takes_the_same_calls(method, getattr(new, part), f"{name}.{part}")


@pytest.mark.parametrize("commit, module", MODULES)
def test_every_name_keeps_its_arguments_defaults_and_parts(commit, module):
    then, now = releases.module(commit, module), import_module(f"ktane_lab.{module}".rstrip("."))
    assert set(then.__all__) <= set(now.__all__)
    for name in then.__all__:
        old, new = getattr(then, name), getattr(now, name)
        if callable(old):
            assert_takes_the_same_calls(old, new, name)
        if isinstance(old, type):
            assert_has_the_same_parts(old, new, name)


@pytest.mark.parametrize("commit", BOTH)
@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_its_examples_still_run(commit, page, tmp_path, monkeypatch):
    text = (releases.tree(commit) / page).read_text("utf-8").replace("```", "")
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(text, {}, page, None, 0)
    assert examples.examples
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_jupyter_finds_the_extension_that_a_hubs_settings_name():
    """A hub keeps its own copy of this file, so the name in it must go on loading."""
    settings = releases.tree(SECOND) / "binder/ktane_lab.json"
    [name] = json.loads(settings.read_text())["ServerApp"]["jpserver_extensions"]
    extension = ExtensionPackage(name=name, enabled=True)
    assert name == "ktane_lab.server"
    assert extension.extension_points
    assert extension.validate()
