"""Operating Practise without a browser: these send what its scripts send."""

from ktane_lab import views
from panels import in_sight, named, text


def opened(part="", path="", panel=None):
    panel = panel or views.what_next()
    panel.rail._handle_custom_msg({"part": part, "path": path}, [])
    return panel


def go_to(panel, part):
    panel.rail._handle_custom_msg({"part": part}, [])
    return panel


def choose(panel, **choice):
    panel.steps._handle_custom_msg(choice, [])


def step_asked(panel):
    """Read the heading above the question, if there is one."""
    [heading] = named(panel, "heading")
    return text(heading).removesuffix("Read the lesson") if heading in in_sight(panel) else None


def listed(panel):
    return {step["id"]: step for group in panel.steps.groups for step in group["steps"]}
