"""Working the workbench without a browser, by the messages that its script sends."""

import json

from ktane_lab import fac, ucr, views


def do(panel, action, value=None, line="", text="", file=None):
    sent = {"action": action, "value": value, "line": line, "text": text, "id": "1"}
    panel.screen._handle_custom_msg(sent, [memoryview(file)] if file else [])


def state(panel):
    return panel.screen.state


def on_the_page(panel):
    return json.dumps(state(panel), ensure_ascii=False)


def said(panel):
    return "{title} {text}".format(**state(panel)["said"]).strip()


def words(panel):
    work = state(panel)["work"]
    return " ".join([work["title"], *work.get("words", ())])


def buttons(panel):
    return [*state(panel)["buttons"], *state(panel)["options"]["buttons"]]


def click(panel, label):
    button = next(each for each in buttons(panel) if each["label"].startswith(label))
    assert not button["address"]
    do(panel, button["action"], button["value"])


def choose(panel, **options):
    do(panel, "choose", options)
    return panel


def mission(id):
    return choose(views.missions(), mission=id)


def lines(panel):
    return panel.sitting.filling.lines


def needed(panel):
    return [line for line in lines(panel).values() if line.role == "needed"]


def held(panel, name):
    return panel.sitting.filling.entry(lines(panel)[name]).text


def shown(panel, name):
    return next(line for line in state(panel)["work"]["lines"] if line["name"] == name)


def go_to(panel, name):
    """Turn to the step that has this line."""
    step = panel.sitting.filling.section_of(lines(panel)[name]).name
    if state(panel)["step"] != step:
        do(panel, "go to", step)


def press(panel, *keys):
    for key in keys:
        do(panel, "press", key)


def presses_of(panel):
    task = panel.sitting.filling.task
    if task.reading is None:
        return [stage.press for stage in fac.solve(task.bomb, task.stages)]
    return ucr.solve(task.bomb, task.reading).presses


def make(panel, presses):
    """Make each press at its time and on its page. A nixie, or a bare button, is given by name."""
    for due in presses:
        if isinstance(due, str):
            press(panel, due)
            continue
        if due.seconds:
            press(panel, "Matching digits" if {11, 22} <= set(due.seconds) else str(due.seconds[0]))
        press(panel, f"Page {due.page or 1}", due.button)


def write(panel, name, reply=None, action="finish"):
    """Answer a line in its own step: rightly, unless a `reply` is given."""
    line = lines(panel)[name]
    go_to(panel, name)
    if not line.pressed:
        do(panel, action, line=name, text=reply or line.answer)
    elif action == "show":
        do(panel, action)
    elif action == "finish":
        at = [each.name for each in lines(panel).values() if each.pressed].index(name)
        make(panel, [reply or presses_of(panel)[at]])


def disarm(panel):
    """Go straight to the presses that are still to make."""
    pressed = [line for line in lines(panel).values() if line.pressed]
    for line in pressed[panel.sitting.attempt.replay.done :]:
        do(panel, "sheet")  # On a call, each stage opens at the questions.
        write(panel, line.name)
    if state(panel)["step"] == "key":
        click(panel, "Turn the key")
