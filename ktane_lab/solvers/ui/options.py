"""What a desk keeps out of the way: rare answers, saved files, earlier work and the hand-over."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from ...catalogue.lessons import LESSONS
from ...coach.sheet_choice import own_task
from ...coach.sheet_filling import Filling
from ...errors import InputError
from ...my_work.saved_bomb import MAX_SAVED_BYTES, SavedBomb
from ...ui.controls import Button, Option
from ...ui.files import uploaded
from ..as_file import from_saved, to_saved
from ..bomb_topics import EDGEWORK, SOLVED, TOGGLES
from ..drafts import Draft
from ..labels import why_no_sheet
from ..work import READING, Form, another_module, is_blank, next_module
from . import logs
from .parts import Part, aside, caption, part, row

if TYPE_CHECKING:
    from .desk import Actions, Desk, Message

MAX_LISTED = 12


def offered(desk: "Desk[Any]") -> dict[str, Any]:
    work, is_ucr = desk.work, desk.MODULE == "ucr"
    fields = [
        Option(t.id, t.title, t.text(work), [(each, each) for each in t.choices], t.example)
        for t in desk.option_topics()
    ]
    hands_over = desk.ROLE == "solver" and not is_blank(work)
    wanted = {
        Button("Redo", "redo"): bool(desk.keeper.history.future),
        Button("Another module of this bomb", "another module"): is_ucr and hands_over,
        Button("Show the next module", "next module"): is_ucr and work.count("reading") > 1,
        Button("Check my own working", "to the finder"): hands_over,
        Button("Solve it by hand, with a guide", "to the sheet"): hands_over,
        Button("Earlier work", "earlier work"): True,
        Button("Download this bomb", "download"): not is_blank(work),
        Button("Open a saved bomb", "file", str(MAX_SAVED_BYTES)): True,
        Button("From the game's log", "log"): True,
        Button("Show me an example", "example"): True,
    }
    return {"fields": fields, "buttons": [each for each in wanted if wanted[each]]}


def actions(desk: "Desk[Any]", message: "Message", buffers: Sequence[memoryview]) -> "Actions":
    return {
        "choose": partial(_choose, desk, message.value),
        "another module": partial(_another_module, desk),
        "next module": lambda: desk.begin(next_module(desk.work)),
        "to the finder": partial(_to_the_finder, desk),
        "to the sheet": partial(_to_the_sheet, desk),
        "earlier work": partial(desk.show, partial(_earlier_work, desk)),
        "earlier draft": partial(_open_a_draft, desk, message.value),
        "download": partial(_download, desk),
        "file": partial(_open_a_file, desk, message.value, buffers),
    }


def _choose(desk: "Desk[Any]", texts: Mapping[str, str]) -> None:
    work = desk.work
    for topic in desk.option_topics():
        standing = topic.text(desk.work) or next(iter(topic.choices), "")
        try:
            if (text := texts.get(topic.id, standing)) != standing:
                work = topic.answered(work, text)
        except InputError as error:
            raise InputError(
                topic.box, f"nothing was changed. {topic.title}: {error.cause}"
            ) from error
    desk.do(work)


def _another_module(desk: "Desk[Any]") -> None:
    """Each copy changes the alphabet, so the bomb has at least as many as have been read."""
    work = SOLVED.answered(another_module(desk.work), "")
    desk.begin(TOGGLES.with_other_copies(work, work.count("reading") - 1))


def _go_on_to(desk: "Desk[Any]", page: str) -> None:
    desk.screen.send({"go_to": f"../{LESSONS[page].path}", "title": LESSONS[page].title})


def _to_the_finder(desk: "Desk[Any]") -> None:
    desk.keeper.hand_to("finder")
    _go_on_to(desk, "finder" if desk.MODULE == "ucr" else "fac-finder")


def _to_the_sheet(desk: "Desk[Any]") -> None:
    try:
        Filling(own_task(desk.work, desk.MODULE), "checked each line").sections  # noqa: B018
    except InputError as error:
        raise InputError(error.field, why_no_sheet(error)) from error
    desk.keeper.hand_to("sheet")
    _go_on_to(desk, "guided-solve")


def _download(desk: "Desk[Any]") -> None:
    saved = to_saved(replace(desk.work, sample=frozenset()))
    name = f"bomb-{saved.bomb.serial}.json" if saved.bomb else "bomb.json"
    desk.screen.send({"download": name, "content": saved.to_json()})


def _open_a_file(desk: "Desk[Any]", size: int, buffers: Sequence[memoryview]) -> None:
    with logs.nothing_changes():
        desk.begin(from_saved(SavedBomb.from_json(uploaded(size, buffers, MAX_SAVED_BYTES).read())))


def _earlier_work(desk: "Desk[Any]") -> Part:
    drafts = desk.keeper.drafts.earlier(MAX_LISTED)
    rows = [
        row(f"{each.file.written:%d %b %H:%M:%S}", _in_brief(each), "earlier draft", each.file.name)
        for each in drafts
    ]
    said = "Choose one to open it." if drafts else "Nothing has been typed here yet."
    return part("", caption("Earlier work"), aside(said), part("rows", *rows))


def _in_brief(draft: Draft) -> str:
    work, rows = draft.work, range(1, draft.work.count("stage") + 1)
    parts = [
        EDGEWORK.text(work)[:60] or "no edgework",
        work[READING].get("ciphertext", "")[:24],
        " ".join(work[Form("stage", n)].get("display", "?")[:6] for n in rows)[-48:],
        "handed over by the solver" if draft.handed_over else "",
    ]
    return ", ".join(filter(None, parts))


def _open_a_draft(desk: "Desk[Any]", name: str) -> None:
    for draft in desk.keeper.drafts.earlier(MAX_LISTED):
        if draft.file.name == name:
            desk.begin(draft.work)
