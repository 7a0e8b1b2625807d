"""What Practise says about the steps, above a question, and when nothing is left to review."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from ...catalogue.lessons import LESSONS
from ...catalogue.missions import MISSION_ROWS
from ...catalogue.names import title_of
from ...catalogue.paths import PATHS
from ...catalogue.steps import BREAKING_STEPS, IN_THE_GAME, IN_THE_TEXTBOOK, RECORDED_TEXTBOOK_STEPS
from ...my_work.record import Record
from ...parsing import counted
from ...ucr.instructions import INSTRUCTIONS
from ...ui.markup import NOTHING, View, as_html, tag
from ...whereabouts import on_the_site
from ..mastery import Mastery, Standing, due_at
from ..missions import Mission, done_missions

_SIGNS: dict[Mastery, str] = {"new": "○", "learning": "◐", "mastered": "●"}


def element(name: str, look: str, *contents: object, **attributes: object) -> View:
    """Make an element whose look is in a style sheet. Only a View is taken as markup."""
    written = "".join(f' {key}="{as_html(value)}"' for key, value in attributes.items())
    return View(f'<{name} class="{look}"{written}>{"".join(map(as_html, contents))}</{name}>')


def title(text: str, takes_the_focus: bool = False) -> View:
    return element("h2", "practise-title" + " practise-first" * takes_the_focus, text, tabindex=-1)


def _paragraphs(*each: str) -> View:
    return tag("div", "", *(tag("p", "", text) for text in each if text))


_KEPT_IN_A_FILE = (
    "Every answer that you give is kept in the file my-work/record.jsonl, in your copy of the "
    "course. Nothing is sent anywhere.",
    "Binder forgets its files when you leave. There, download your record at the end of a "
    "visit, and upload it at the start of the next. An upload only adds to your record.",
)
_KEPT_IN_THE_BROWSER = (
    "Every answer that you give is kept in this browser, on this device. Nothing is sent anywhere.",
    "A school may wipe what a browser keeps, so download your record to keep it. You can upload "
    "that file here, on another device, or in an installed copy of the course. An upload only adds "
    "to your record.",
)


def the_record() -> View:
    where = _KEPT_IN_THE_BROWSER if on_the_site() else _KEPT_IN_A_FILE
    return tag("div", "", title("Your record", takes_the_focus=True), _paragraphs(*where))


def name_on(path: str, step: str) -> str:
    """Where there is no game, the textbook's form of a cipher is just that cipher."""
    return title_of(RECORDED_TEXTBOOK_STEPS.get(step, step) if path == "ciphers" else step)


def _when(due: datetime, now: datetime) -> str:
    if due <= now:
        return "now"
    if due - now < timedelta(hours=12):
        return "soon"
    days = max(round((due - now) / timedelta(days=1)), 1)
    return f"in {counted(days, 'day')}"


def _how_far(standing: Standing) -> str:
    if standing.mastery != "learning":
        return standing.mastery
    if standing.unproved:
        proved = len(INSTRUCTIONS) - len(standing.unproved)
        return f"learning, {proved} of {len(INSTRUCTIONS)} instructions"
    return f"learning, {standing.run} of {standing.run + standing.to_go}"


def _group_of(step: str, path: str) -> str:
    if step in BREAKING_STEPS:
        return "Breaking, with no key"
    if step in RECORDED_TEXTBOOK_STEPS:
        return "Ciphers" if path == "ciphers" else "The textbook's ciphers"
    return PATHS["fac" if LESSONS[IN_THE_GAME[step].lesson] in PATHS["fac"].stops else "ucr"].title


def _tile(standing: Standing, now: datetime) -> dict[str, Any]:
    return {
        "id": standing.step,
        "title": name_on("ciphers", standing.step),  # Its group says which form it is.
        "mastery": standing.mastery,
        "sign": _SIGNS[standing.mastery],
        "said": _how_far(standing),
        "when": f"review {_when(standing.due, now)}" if standing.due else "",
        "due": bool(due_at(now, [standing])),
    }


def step_groups(steps: Sequence[Standing], path: str, now: datetime) -> list[dict[str, Any]]:
    """Describe the steps for the browser, with those of the learner's own module first."""
    groups: dict[str, list[Standing]] = {PATHS.get(path, PATHS["ucr"]).title: []}
    for each in steps:
        groups.setdefault(_group_of(each.step, path), []).append(each)
    return [
        {
            "title": name,
            "counts": f"{sum(s.mastery == 'mastered' for s in group)} of {len(group)} mastered",
            "steps": [_tile(each, now) for each in group],
        }
        for name, group in groups.items()
        if group
    ]


def question_heading(step: str, path: str, note: str) -> View:
    textbooks = RECORDED_TEXTBOOK_STEPS.get(step)
    lesson = LESSONS[(IN_THE_TEXTBOOK[textbooks] if textbooks else IN_THE_GAME[step]).lesson]
    to_the_lesson = element(
        "a", "kl-button kl-quiet", "Read the lesson", href=f"../{lesson.path}?from=what-next"
    )
    return element("div", "practise-heading", title(name_on(path, step)), note, to_the_lesson)


def _still_to_come(steps: Sequence[Standing], path: str, now: datetime) -> str:
    if skipped := due_at(now, steps):
        names = ", ".join(name_on(path, each.step) for each in skipped)
        return f"These are still due: {names}. To go back to them, choose Review."
    if not (waiting := [(each.due, each.step) for each in steps if each.due]):
        return "Once you have answered a question on a step, it comes back here from time to time."
    due, step = min(waiting)
    return f"The next review is of {name_on(path, step)}, {_when(due, now)}."


def _missions_done(path: str, record: Record) -> str:
    missions = PATHS[path].missions if path else tuple(MISSION_ROWS.values())
    done = set(done_missions(record)).intersection(mission.id for mission in missions)
    return f"You have disarmed {len(done)} of {len(missions)} missions." if missions else ""


def all_done(
    steps: Sequence[Standing], mission: Mission | None, path: str, record: Record, now: datetime
) -> View:
    go_on = NOTHING
    if mission:
        go_on = element(
            "a",
            "kl-button kl-primary practise-first",
            f"Next: the mission “{mission.title}”",
            href=f"../{PATHS[mission.module].address(MISSION_ROWS[mission.id])}",
        )
    return tag(
        "div",
        "",
        title("That is all for now" if due_at(now, steps) else "Nothing is due for review"),
        _paragraphs(
            _still_to_come(steps, path, now),
            _missions_done(path, record),
            "To drill a step at any time, choose it from the list.",
        ),
        go_on,
    )
