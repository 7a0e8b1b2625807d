"""Runs axe-core, which `npm install` puts in node_modules, on a page."""

import os
from pathlib import Path

import pytest

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def serious(page):
    """Lists what axe-core rates as serious or critical: the rule, the element, and what is wrong."""
    if not _AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core needs `npm install`")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_AXE.read_text('utf-8')} }}")
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)")
    return [
        f"{rule['id']}: {node['html'][:160]}: {' '.join(node['failureSummary'].split())}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


def use_theme(page, theme):
    """Switches a page of the reading view to "light" or "dark", as the system would."""
    page.emulate_media(color_scheme=theme)
    page.wait_for_selector(f"body[data-jp-theme-light={str(theme == 'light').lower()}]")


def faults_in_both_themes(page):
    found = []
    for theme in ("light", "dark"):
        use_theme(page, theme)
        found += [f"{theme}: {fault}" for fault in serious(page)]
    return "\n".join(found)
