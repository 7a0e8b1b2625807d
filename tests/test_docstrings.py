"""Shift-Tab helps on every public name, and every example in a docstring is true."""

import doctest
import importlib
import inspect
import pkgutil

import pytest

import ktane_lab
from ktane_lab import breaking, ciphers, course, fac, practice, ucr, views

# What a lesson has imported by the time that its reader asks for help.
NAMES = {name: getattr(ktane_lab, name) for name in ktane_lab.__all__}
NAMES |= {"views": views} | {name: getattr(course, name) for name in course.__all__}
MODULES = [
    importlib.import_module(module.name)
    for module in pkgutil.walk_packages(ktane_lab.__path__, "ktane_lab.")
]
WITH_EXAMPLES = [
    module
    for module in (ktane_lab, *MODULES)
    if any(docstring.examples for docstring in doctest.DocTestFinder().find(module))
]


def public_things():
    for module in (ktane_lab, breaking, ciphers, fac, ucr, practice, views, views.pictures):
        for name in module.__all__:
            if callable(thing := getattr(module, name)):
                yield f"{module.__name__}.{name}", thing
            if inspect.isclass(thing):
                for part, member in inspect.getmembers(thing):
                    function = member.fget if isinstance(member, property) else member
                    ours = str(getattr(function, "__module__", "")).startswith("ktane_lab")
                    if ours and inspect.isroutine(function) and not part.startswith("_"):
                        yield f"{name}.{part}", member


def test_every_public_name_has_a_first_line_of_its_own():
    first_lines = {
        name: (inspect.getdoc(thing) or "").split("\n")[0] for name, thing in public_things()
    }
    # A dataclass with no docstring is given its signature, which ends in no full stop.
    assert [name for name, line in first_lines.items() if not line.endswith(".")] == []
    assert (
        len({first_lines[f"ktane_lab.fac.{method}"] for method in ("typical", "parity_first")}) == 2
    )


def test_the_main_names_have_an_example():
    main = [
        *(
            getattr(ciphers, name)
            for name in ciphers.__all__
            if name not in ("ALPHABET", "Cipher", "Explanation")
        ),
        *(getattr(ucr, name) for name in ucr.__all__ if name.islower()),
        *(getattr(fac, name) for name in fac.__all__ if name.islower()),
        *(getattr(practice, name) for name in practice.__all__ if name.islower()),
        ktane_lab.Bomb,
        ktane_lab.SavedBomb,
        ucr.Reading,
        fac.Stage,
        views.show,
    ]
    assert [thing for thing in main if ">>>" not in (inspect.getdoc(thing) or "")] == []


@pytest.mark.parametrize("module", WITH_EXAMPLES, ids=lambda module: module.__name__)
def test_the_examples_are_true(module):
    options = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.testmod(module, globs=NAMES | vars(module), optionflags=options)
    assert tried > 0
    assert failed == 0
