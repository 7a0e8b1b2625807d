"""What both solvers ask about the bomb: its edgework, its modules, its counts and the date."""

import re
from contextlib import suppress

from .. import parsing
from ..bomb import Bomb, edgework
from ..bomb.dates import read_date, read_month, read_weekday
from ..bomb.modules import FAC, NAMED_MODULES, UCR, read_modules, write_modules
from ..bomb.parts import batteries_in_words, write_plates
from ..errors import EmptyBox, InputError, each_error, quoted
from ..ucr.asking import SAY
from . import boxes
from .boxes import BY_THE_CLOCK, LINE, ON_THE_LINE, WHEN
from .labels import BOMB_LABELS, with_its_label
from .topics import Agenda, Heard, Topic
from .work import BOMB, Work, type_in, with_boxes

PARTLY_LISTED = "partly listed"  # This box says that the list of modules came from the toggles.
MODULES_THAT_MATTER = tuple(name for name in NAMED_MODULES if name != FAC)
MOST_OTHER_COPIES = 3  # that a toggle counts up to; the list under Options takes any number


class Edgework(Topic):
    def text(self, work: Work) -> str:
        """A log may give a part of the edgework, and no line."""
        parts = (f"{name} {work[BOMB][name]}" for name in ON_THE_LINE if name in work[BOMB])
        return work[BOMB].get(LINE) or ", ".join(parts)

    def answered(self, work: Work, text: str) -> Work:
        told = {} if parsing.is_blank(text) else boxes.bomb_texts(Bomb.parse(text))
        return with_boxes(work, BOMB, {**dict.fromkeys((LINE, *ON_THE_LINE), ""), **told})

    def read_back(self, work: Work, text: str) -> list[Heard]:
        bomb = Bomb.parse(text)
        parts = [
            f"serial {bomb.serial}",
            f"{batteries_in_words(bomb.batteries)} in {parsing.counted(bomb.holders, 'holder')}",
            f"lit {' '.join(bomb.lit) or 'none'}",
            f"unlit {' '.join(bomb.unlit) or 'none'}",
            write_plates(bomb.plates) or "no plates",
        ]
        return list(map(Heard, parts))


class Date(Topic):
    def text(self, work: Work) -> str:
        return ", ".join(filter(None, map(work[BOMB].get, WHEN)))

    def is_heard(self, work: Work) -> bool:
        return {*WHEN} <= work[BOMB].keys()

    def answered(self, work: Work, text: str) -> Work:
        weekday, month = ("", "") if parsing.is_blank(text) else _weekday_and_month(text)
        return with_boxes(work, BOMB, {"weekday": weekday, "month": month, BY_THE_CLOCK: ""})


def _weekday_and_month(text: str) -> tuple[str, str]:
    words = [word for word in parsing.items("date", text) if word.lower() != "in"]
    for weekday, month in (words, words[::-1]) if len(words) == 2 else ():
        with suppress(InputError):
            return read_weekday("date", weekday), read_month("date", month)
    if day := read_date("date", text):
        return read_weekday("date", day), read_month("date", day)
    raise InputError("date", f"{quoted(text)} is not a weekday and a month, such as Friday, May")


class ModuleCount(Topic):
    """The total, and after it the number that are needy, if any are."""

    _WORDS = r"\d+|modules?|in|all|total|needy|needies|and|with|of|them|which|are|is|no|none"

    def text(self, work: Work) -> str:
        total, needy = super().text(work), work[BOMB].get("needy")
        return f"{total}, {needy} needy" if total and needy else total

    def answered(self, work: Work, text: str) -> Work:
        words = parsing.items(self.box, parsing.in_figures(text).rstrip(". "))
        counts = sorted(parsing.whole_number(self.box, word) for word in words if word.isdecimal())
        is_plain = all(re.fullmatch(self._WORDS, word) for word in words)
        if words and not (is_plain and _has_a_total(" ".join(words), counts)):
            raise InputError(self.box, f"{quoted(text)} is not a count such as {self.example}")
        total, needy = (counts.pop() if counts else ""), sum(counts) or ""
        return type_in(type_in(work, BOMB, "needy", str(needy)), BOMB, self.box, str(total))


def _has_a_total(said: str, counts: list[int]) -> bool:
    """The greater count is taken as the total, so it must not be the one that is called needy."""
    if len(counts) == 1:
        return counts[0] > 0 and ("need" not in said or bool(re.search(r"\bno(ne)?\b", said)))
    return (
        len(counts) == 2 and not re.search(rf"(?<!of )\b{counts[1]} need", said) and counts[1] > 0
    )


class ModulesThatMatter(Topic):
    """Toggles. The text has each one's number, from 1, once for each copy beyond this module."""

    @property
    def id(self) -> str:
        return "modules that matter"

    def _listed(self, work: Work) -> list[str]:
        with suppress(InputError):
            return list(read_modules(self.box, super().text(work) or "none"))
        return []

    def _others(self, work: Work) -> list[str]:
        listed = self._listed(work)
        counts = {name: min(listed.count(name), 1) for name in MODULES_THAT_MATTER}
        counts[UCR] = listed.count(UCR) - 1
        return [name for name, count in counts.items() for _ in range(count)]

    def text(self, work: Work) -> str:
        return "".join(str(MODULES_THAT_MATTER.index(name) + 1) for name in self._others(work))

    def is_heard(self, work: Work) -> bool:
        return self.box in work[BOMB]

    def shown(self, work: Work) -> str:
        return write_modules(self._others(work)).replace(UCR, f"another {UCR}") or "none"

    def answered(self, work: Work, text: str) -> Work:
        count = len(MODULES_THAT_MATTER)
        numbers = parsing.symbols(self.box, text, "123456789"[:count], f"the numbers 1 to {count}")
        chosen = [MODULES_THAT_MATTER[int(number) - 1] for number in numbers]
        listed = self._listed(work)
        is_whole = UCR in listed and PARTLY_LISTED not in work[BOMB]
        kept = [n for n in listed if n != UCR and (n in chosen or n not in MODULES_THAT_MATTER)]
        names = kept + [name for name in chosen if name not in kept]
        names += [UCR] * (is_whole or UCR in chosen)
        work = type_in(work, BOMB, self.box, write_modules(sorted(names)) or "none")
        return with_boxes(work, BOMB, {PARTLY_LISTED: "yes" * (UCR in names and not is_whole)})

    def with_other_copies(self, work: Work, least: int) -> Work:
        lacking = least - self._others(work).count(UCR)
        if lacking <= 0 or not self.is_heard(work):
            return work
        toggle = str(MODULES_THAT_MATTER.index(UCR) + 1)
        return self.answered(work, self.text(work) + toggle * lacking)

    def takes_an_empty_line(self, work: Work) -> bool:
        return True


def _one_box(box: str, say: str) -> Topic:
    title, example = BOMB_LABELS[box]
    return Topic(BOMB, box, title, say, example, edgework.READERS[box])


EDGEWORK = Edgework(BOMB, LINE, "Edgework", "Read me the edgework.", BOMB_LABELS[LINE][1])
DATE = Date(BOMB, "month", "Date", "On which day was the bomb started?", "Friday, May")
MODULE_COUNT = ModuleCount(
    BOMB, "module_count", "Modules in all", SAY["module_count"], "11, or 11, 2 needy"
)
TOGGLES = ModulesThatMatter(BOMB, "modules", "Modules that matter", SAY["modules"])
MODULE_LIST = _one_box("modules", "Which modules does the bomb have?")
SOLVED = _one_box("solved", SAY["solved"])
STRIKES = _one_box("strikes", "How many strikes does the bomb have?")
RULE_SEED = _one_box("rule_seed", "What is the rule seed?")
IGNORED = _one_box("ignored", "How many of the modules are ignored ones?")

BOMB_TOPICS: dict[str, Topic] = {
    **dict.fromkeys((LINE, *ON_THE_LINE), EDGEWORK),
    **dict.fromkeys(WHEN, DATE),
    **dict.fromkeys(("module_count", "needy"), MODULE_COUNT),
    **{topic.box: topic for topic in (MODULE_LIST, SOLVED, STRIKES, RULE_SEED, IGNORED)},
}


def bomb_on(agenda: Agenda) -> Bomb | None:
    """Read the bomb. If a box of it is wrong, that goes on the agenda, and there is no bomb."""
    agenda.know(TOGGLES, *BOMB_TOPICS.values())
    try:
        bomb = boxes.read_bomb(agenda.work[BOMB])
    except InputError as error:
        for each in each_error(error):
            if not isinstance(each, EmptyBox) or EDGEWORK.is_heard(agenda.work):
                agenda.ask(BOMB_TOPICS[each.field], with_its_label(each))
        return None
    agenda.notes += bomb.notes
    return bomb
