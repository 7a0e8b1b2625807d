"""The solver of Forget Any Color: one line for each stage, a log of them, and the next press."""

from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from ... import fac
from ...bomb import Bomb
from ...errors import InputError, T
from ...fac.figures import PRESSES
from ...fac.ui.tables import method_table, stage_view
from ...logs.fac_lines import LoggedFac
from ...logs.ui.tables import beside_fac_log
from ...ui.markup import NOTHING, View, heading, stack
from ...ui.panel import Panel
from .. import run
from ..bomb_topics import MODULE_COUNT, RULE_SEED
from ..boxes import MISSED
from ..labels import as_sentence
from ..log_merging import module_in_use
from ..run import Row, Run
from ..stage_topics import FIRST_STAGE, LAST_PRESS, METHOD
from ..topics import RULES, Topic
from ..work import Work, sample
from .desk import Actions, Desk, Message
from .parts import Part, aside, button, buttons, caption, drawn, in_colour, note, part, rows_of

MAX_REPAIRS = 4
_ARROWS = {"Left": "◀ {}", "Right": "{} ▶"}

RunT = TypeVar("RunT", bound=Run)


def _clicked(listed: Sequence[T], at: str) -> T:
    """A click on coming back to the window arrives after any news of the bomb."""
    if int(at) >= len(listed):
        raise InputError("stage", "the bomb has just changed, so look at the stages again")
    return listed[int(at)]


class FacDesk(Desk[RunT], Generic[RunT]):
    """What the solver and the finder have in common. A button names a row by its place, from 0."""

    MODULE = "fac"

    def option_topics(self) -> list[Topic]:
        return [RULE_SEED, MODULE_COUNT, FIRST_STAGE, LAST_PRESS]

    def own_actions(self, message: Message) -> Actions:
        return {"repair": partial(self._repair, message.value)}

    def _repair(self, places: str) -> None:
        at, which = places.split()
        row = _clicked(self.agenda.rows, at)
        self.do(self.agenda.mended(row, _clicked(row.repairs, which)))

    @property
    def logged(self) -> LoggedFac | None:
        module = module_in_use(self.work)
        return module.entry if module and isinstance(module.entry, LoggedFac) else None

    def repairs(self, row: Row, with_presses: bool) -> list[Part | None]:
        at, count = self.agenda.rows.index(row), len(row.repairs)
        offers = [
            part(
                "offer",
                part("", as_sentence(repair.sentence)),
                aside(f"That gives {repair.solution.press or 'no press yet'}.")
                if with_presses
                else None,
                button("Use this", "repair", f"{at} {which}"),
            )
            for which, repair in enumerate(row.repairs[:MAX_REPAIRS])
        ]
        advice = "Ask about these:" if count else "Have the stage and the edgework read again."
        cut = f"These are the likeliest {MAX_REPAIRS} of {count}." if count > MAX_REPAIRS else ""
        said = note(f"{row.line.title}: {row.solution.problem} {advice}", "bad")
        return [said, *offers, aside(cut) if cut else None]


class FacSolver(FacDesk[Run]):
    ROLE = "solver"

    def read(self, work: Work) -> Run:
        return Run(work, self.searches, rules=RULES.chosen(work), method=METHOD.chosen(work))

    def option_topics(self) -> list[Topic]:
        return [RULES, METHOD, *super().option_topics()]

    def when_all_is_asked(self) -> Topic:
        return self.agenda.next_line

    def own_actions(self, message: Message) -> Actions:
        at, _, press = str(message.value).partition(" ")
        row = partial(_clicked, self.agenda.rows, at)
        return {
            **super().own_actions(message),
            "tick": lambda: self.do(run.ticked(self.work, row())),
            "known press": lambda: self.do(run.with_its_press(self.work, row(), press)),
            "remove": lambda: self.do(run.with_rows_changed(self.work, row(), [])),
            "insert": lambda: self._insert_before(row()),
            "working": lambda: self.show(partial(self._working, row())),
        }

    def _insert_before(self, row: Row) -> None:
        self.do(run.with_rows_changed(self.work, row, [{MISSED: "yes"}, self.work[row.line.form]]))
        self.open(row.line.id)

    def on_an_empty_line(self, topic: Topic) -> None:
        """Enter alone ticks off the next press, so that the hands need not leave the keys."""
        due = next(iter(self.agenda.unpressed), None)
        if (
            topic == self.agenda.next_line
            and due
            and (due.press or due.probably)
            and not self.is_hidden
        ):
            self.do(run.ticked(self.work, due))
        else:
            super().on_an_empty_line(topic)

    def main_card(self) -> list[Part | None]:
        rows = self.agenda.rows
        notes = [note(said) for said in self.agenda.notes]
        if not rows:
            order = "Type the display, the cylinders, the nixies and the gear, or “missed”."
            return [*notes, aside(order) if self.topic == self.agenda.next_line else None]
        at = next((at for at, row in enumerate(rows) if row.line == self.topic), None)
        moves = (
            button("Remove this stage", "remove", at),
            button("Insert one before it", "insert", at),
        )
        advice = aside("Click a row to correct it, or its figure to see the working.")
        return [
            *notes,
            part("stages", *(self._stage(at, row) for at, row in reversed([*enumerate(rows)]))),
            advice if at is None else buttons(*moves),
        ]

    def _stage(self, at: int, row: Row) -> Part:
        stage, shown = row.solution.stage, [part("number", str(row.line.number))]
        if stage:
            shown += [
                part("value", stage.display),
                part("cylinders", *map(in_colour, stage.cylinders)),
                part("value", " ".join(stage.target[:2])),
                in_colour(stage.gear_color, f"{stage.gear_color} {stage.gear_digit}"),
            ]
        else:
            shown.append(part("unread", row.line.text(self.work)[:40] or "missed"))
        face = Part("face now" if row.line == self.topic else "face", shown, "open", row.line.id)
        if self.is_hidden:
            return part("stage", face)
        figure = f"figure {row.solution.figure}" if row.solution.figure else "no figure"
        return part(
            "stage made" if row.is_pressed else "stage",
            face,
            button(figure, "working", at, "quiet") if stage else part("", " "),
            part("answer", _in_words(row)),
            Part("tick", ["pressed"], "tick", str(at), is_on=row.is_pressed),
        )

    def side_card(self) -> list[Part | None]:
        if self.is_hidden:
            said = "A log has no displays or colours. Enter the stages, and they are marked here."
            reveal = button("Show the answer", "reveal")
            return [aside(said), buttons(reveal), drawn(self._beside_the_log())]
        rows, waiting = self.agenda.rows, self.agenda.unpressed
        # The row that is being corrected, or else the first that holds the presses up.
        chosen = [row for row in rows if row.line == self.topic]
        unsure = next((row for row in (*chosen, *waiting, *rows[-1:]) if not row.press), None)
        doubted = [row for row in waiting[1:] if row.solution.doubts][:1]
        remarks = [
            note(f"{row.line.title}: {said}")
            for row in chosen or (*waiting[:1], *doubted)
            for said in row.solution.notes
            if said not in self.agenda.notes
        ]
        counted = [self.agenda.counts_at(row.line) for row in chosen]
        return [
            self._next_press(waiting),
            *(self._what_would_settle(self.agenda.cause_of(unsure)) if unsure else []),
            *(rows_of(self.work, counts) for counts in counted if counts),
            *remarks,
            drawn(self._beside_the_log()),
        ]

    def _next_press(self, waiting: Sequence[Row]) -> Part:
        if not waiting:
            said = (
                "All the stages so far are pressed."
                if self.agenda.rows
                else "It will be shown here."
            )
            return part("next", caption("The next press"), aside(said))
        due, *later = waiting
        press = due.press or due.probably
        return part(
            "next",
            caption(f"Press next, for stage {due.line.number}"),
            part("probably", "probably" if due.probably else None),
            part("huge", _ARROWS[press].format(press)) if press else part("large", "Not known yet"),
            buttons(button("Pressed", "tick", self.agenda.rows.index(due))) if press else None,
            aside("Or press Enter on the empty line.") if press else None,
            part("then", caption("And then"), part("large", _in_words(later[0])))
            if later
            else None,
        )

    def _what_would_settle(self, row: Row) -> list[Part | None]:
        at = self.agenda.rows.index(row)
        known = (button(press, "known press", f"{at} {press}") for press in PRESSES)
        problem = note(f"{row.line.title}: {row.solution.problem}")
        why = self.repairs(row, with_presses=True) if row.is_misread else [problem]
        return [*why, buttons(aside(f"If you know stage {row.line.number}'s press:"), *known)]

    def _beside_the_log(self) -> View:
        if not self.logged or not self.agenda.is_numbered:
            return NOTHING
        ours = {row.line.number: row.solution.to_dict() for row in self.agenda.rows}
        return beside_fac_log(ours, self.logged, self.is_revealed)

    def _working(self, row: Row) -> Part:
        one, by_hand = row.solution, NOTHING
        if one.working and one.press:
            title = heading("By hand, with the manual's two figures")
            by_hand = stack(title, method_table(one.working))
        return part(
            "wide",
            caption(f"The working of stage {one.number}"),
            drawn(stage_view(one)),
            drawn(by_hand),
        )


def _in_words(row: Row) -> str:
    return row.press or (f"probably {row.probably}" if row.probably else "not known")


def fac_solver(bomb: Bomb | None = None, stages: Sequence[fac.Stage] = ()) -> Panel:
    """Make the solver for Forget Any Color. It goes on from kept work, or else from these stages."""
    return FacSolver(sample(bomb, stages=stages))
