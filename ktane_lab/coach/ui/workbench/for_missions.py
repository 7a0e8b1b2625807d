"""The workbench with a mission on it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from .... import parsing
from ....catalogue.lessons import LESSONS
from ....catalogue.missions import MISSION_ROWS, MissionRow
from ....catalogue.paths import PATHS
from ....my_work.record import learners_record
from ....ui.controls import Button, Option
from ....ui.panel import Panel
from ... import attempts, rail
from ...by_ear import SittingByEar, sitting_for
from ...missions import MISSIONS, Mission
from ...sheet import HELPS
from ...sitting import Sitting
from . import call_cards
from .controls import help_option
from .panel import Message, Workbench

_BY_ID = {mission.id: mission for mission in MISSIONS}


class MissionBench(Workbench):
    sitting: Sitting

    def __init__(self) -> None:
        super().__init__("missions", "missions")
        self._record = learners_record()
        self.mission = attempts.mission_to_open(self._record) or MISSIONS[-1]
        self.sitting = sitting_for(attempts.resume(self._record, self.mission))
        self.start([], self.screen)

    @property
    def title(self) -> str:
        return f"Mission {MISSION_ROWS[self.mission.id].number}"

    def _open(self, mission: Mission, number: int = 0) -> None:
        """Open one of a mission's puzzles; by default, the one that it was left at."""
        self.sitting.save()
        number = number or attempts.resume(self._record, mission).puzzle.number
        self.mission = mission
        self.sitting = sitting_for(attempts.choose(self._record, mission, number))

    def place(self) -> dict[str, Any]:
        return {"mission": self.mission.id, "number": self.sitting.attempt.puzzle.number}

    def go_back_to(self, place: Mapping[str, Any]) -> None:
        mission = _BY_ID.get(str(place.get("mission")), self.mission)
        number = parsing.whole_number("number", place.get("number", 0), 0, attempts.MAX_NUMBER)
        if mission != self.mission or number not in (0, self.sitting.attempt.puzzle.number):
            self._open(mission, number)

    def options(self) -> list[Option]:
        menu = [(f"{row.number}. {row.title}", row.id) for row in MISSION_ROWS.values()]
        help = [] if self.mission.by_ear else [help_option(self.sitting.filling.help)]
        return [Option("mission", "Mission", self.mission.id, menu), *help]

    def choose(self, values: Mapping[str, Any]) -> None:
        help = parsing.choice("help", values.get("help", self.sitting.filling.help), HELPS)
        is_changed = help != self.sitting.filling.help  # Otherwise a mission keeps its own.
        self.go_back_to(values)
        if is_changed:
            self.sitting.set_help(help)

    def rare_buttons(self) -> list[Button]:
        previous = [Button("Previous puzzle", "previous")] * (
            self.sitting.attempt.puzzle.number > 1
        )
        give_up = [
            Button("Give up, and see the module", "give up")
        ] * self.sitting.attempt.is_hidden
        return [Button("New puzzle", "new"), *previous, *give_up]

    def cards(self) -> dict[str, Any]:
        if not isinstance(call := self.sitting, SittingByEar):
            return super().cards()
        if call.attempt.is_hidden:
            return call_cards.while_hidden(call, self.page)
        cards = super().cards()
        if call.step == rail.ENDING:
            cards["work"] |= call_cards.debrief_pages(call)
        return cards

    def onward_buttons(self) -> list[Button]:
        if self.sitting.attempt.ending != "disarmed":
            find = [Button("Find my mistake", "find")] * self.mission.by_ear
            return [Button("Try a new puzzle", "new", primary=True), *find]
        path, again = PATHS[self.mission.module], Button("Another like this", "new")
        stop = path.after(MISSION_ROWS[self.mission.id])
        if stop is None:
            practise = f"../{path.address(LESSONS['what-next'])}"
            return [Button("Continue: Practise", address=practise, primary=True), again]
        if isinstance(stop, MissionRow):
            return [Button(f"Continue: {stop.title}", "mission", stop.id, primary=True), again]
        following = path.missions[path.missions.index(MISSION_ROWS[self.mission.id]) + 1]
        skip = Button("Skip the lessons", "mission", following.id)
        lesson = f"../{path.address(stop)}"
        return [Button(f"Continue: {stop.title}", address=lesson, primary=True), skip, again]

    def own_actions(self, message: Message, file: bytes) -> Mapping[str, Callable[[], None]]:
        number = self.sitting.attempt.puzzle.number
        actions: dict[str, Callable[[], None]] = {
            "new": partial(self._open, self.mission, number + 1),
            "previous": partial(self._open, self.mission, max(number - 1, 1)),
            "mission": partial(self.go_back_to, {"mission": message.value}),
        }
        if isinstance(call := self.sitting, SittingByEar):
            actions |= {
                "questions": partial(call.turn_to_the_questions, message.line, message.text),
                "sheet": call.turn_to_the_sheet,
                "ask": partial(call.ask, message.value),
                "ask for a glyph": lambda: call.ask_for_a_glyph(*message.value),
                "give up": call.give_up,
            }
        return actions


def missions() -> Panel:
    """Show the learner's unfinished or next mission. Its Options open any other."""
    return MissionBench()
