"""The sheet for Unfair's Cruel Revenge, made from the solver's own working."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .. import ucr
from ..ciphers.transpositions import Transposition
from ..errors import InputError
from ..exercises.nudges import next_in_undoing
from ..exercises.puzzle_questions import Solved, ciphers_question, pigpen_question, press_question
from ..exercises.questions import FIELD, Question
from ..mistakes import replies
from ..parsing import Reader
from ..ucr.chain import build_layer
from ..ucr.cipher_table import MODULE_CIPHERS, Fact, ModuleCipher, slots
from ..ucr.facts import facts as puzzle_facts
from ..ucr.instructions import triplets
from ..ucr.module_keys import KeyKind, ModuleKeys
from ..ucr.pigpen import UNREAD
from ..ucr.puzzles import UcrPuzzle
from ..ucr.slips.cipher_setup import wrong_outputs
from ..ucr.slips.screens import GLYPH_SLIPS
from ..ucr.solver import as_solved
from .sheet import Known, Line, Look, Role, Section, Task, in_a_row, in_groups, on_the_sheet
from .sheet_alphabet import TICKS, alphabet_sections
from .sheet_grids import grids_of, has_tenth_letter, pieces_of

# Each key's name, the facts that it is made from, and whether a cipher uses it.
_KEYS: dict[KeyKind, tuple[str, tuple[Fact, ...], Callable[[ModuleCipher], bool]]] = {
    "key_a": ("Key A", ("edgework", "base24", "module_id"), lambda c: "base24" in c.needs),
    "key_b": ("Key B", ("date",), lambda c: "Key B" in c.tables),
    "key_c": ("Key C", ("edgework", "modules"), lambda c: "Alphabetize" in c.tables),
    "value_x": ("Value X", ("edgework",), lambda c: "Value X" in c.tables),
    "value_a": ("Value A", ("edgework", "modules"), lambda c: "Value A" in c.tables),
}
# The bomb is always in view, the alphabet is for the learner to find, and the strings are glyphs.
_SHOWN_ELSEWHERE = ("edgework", "modules", "date", "alphabet", "substitution")
_SHORT_NAMES = {"Monoalphabetic": "Mono", "Anagram Shuffler": "Anagram"}


def _read(reader: Reader, text: str) -> list[Any]:
    """Read a list that the learner wrote, or give an empty one."""
    with suppress(InputError):
        return list(reader(FIELD, text)) if text else []
    return []


class UcrSheet:
    """Lays the sheet out from the top. Each section builds only on what is `known` above it."""

    def __init__(self, task: Task, reading: ucr.Reading, known: Known) -> None:
        self.task, self.bomb, self.known = task, task.bomb, known
        self.solution = ucr.solve(task.bomb, reading)
        self.reading = reading = as_solved(self.solution)
        if not self.solution.instructions:
            cause = "it does not come out as six instructions, so something was misread"
            raise InputError("puzzle", f"{cause}. The solver can look for the misreading")
        self.solved = Solved(self.bomb, reading, self.solution)
        arabic = reading.arabic_pages or 0
        first, second = task.numerals or ["Arabic"] * arabic + ["fixed"] * (2 - arabic)
        self.puzzle = UcrPuzzle(self.bomb, reading, (first, second), self.solution.instructions)
        self.right = self.solution.to_dict()
        # What stands above a line is right by the time it is judged, so no hint may blame it.
        self.above: dict[str, Any] = {}

    def sections(self) -> Iterator[Section]:
        yield (code := self._code())
        names = _read(replies.read_ciphers, self.known(code.lines[-1]))
        yield from (alphabet := self._alphabet())
        letters = self.known(alphabet[-1].lines[-1])
        keys = {}
        for kind, (_, _, is_used_by) in _KEYS.items():
            if self.right[kind] is not None and any(is_used_by(MODULE_CIPHERS[n]) for n in names):
                yield (key := self._key(kind))
                keys[kind] = self.known(key.lines[-1])
        yield (last := self._pigpen())
        self.above |= {"ciphers": code.lines[-1].answer, "ciphertext": self.reading.ciphertext}
        for at in range(len(self.solution.steps)):
            name = names[at] if at < len(names) else ""
            yield (last := self._cipher(at, name, self.known(last.lines[-1]), letters, keys))
        if self.solution.turns:
            yield self._presses(self.known(last.lines[-1]), letters)

    def _slips(self, work: Callable[[Any], Mapping[str, Any]]) -> Callable[[Any], Sequence[str]]:
        above = dict(self.above)
        return lambda reply: self.solved.diagnosed({**above, **work(reply)}).causes

    def _facts(self, *wanted: Fact) -> dict[str, str]:
        stated = (fact for fact in wanted if fact not in _SHOWN_ELSEWHERE)
        return puzzle_facts(self.puzzle, *stated, as_shown=True)

    def _code(self) -> Section:
        question = ciphers_question(self.reading, "Which ciphers are undone, in order?")
        line = Line(
            "ciphers",
            "The ciphers, in the order of undoing",
            "Cipher code",
            question,
            role=self.task.role("ciphers"),
            look=Look(example="Their names, with commas between"),
        )
        facts = (
            self._facts("module_id", "strikes")
            if self.task.numerals
            else {"Pages in Arabic numerals": str(self.reading.arabic_pages)}
        )
        facts["Page 4's code"] = f"={str(self.reading.cipher_code).strip('_')}="
        return Section(
            "ciphers", "Ciphers", "List the ciphers to undo", [line], ["The cipher code"], facts
        )

    def _item(self, kind: KeyKind, label: str, step: str, role: Role) -> Line:
        question = on_the_sheet(kind, self.solved, label, self.above)
        cells = in_a_row(26) if kind in ("alphabet", "key_c") else ()
        look = TICKS if kind == "conditions_met" else Look()
        line = Line(kind, label, step, question, cells, role, look=look)
        if role != "optional" or self.known(line) == line.answer:
            self.above[kind] = question.answer
        return line

    def _alphabet(self) -> list[Section]:
        def asked(label: str, letters: str) -> Question:
            return Question(label, letters, "", slips, replies.read_text)

        slips = self._slips(lambda reply: {"alphabet": reply})
        role, working = self.task.role("alphabet"), self.solution.alphabet
        ticks = self._item("conditions_met", "The conditions met", "Alphabet", "optional")
        last = self._item("alphabet", "The modified alphabet", "Alphabet", role)
        met = _read(replies.read_number_set, self.known(ticks))
        return [
            replace(section, cards=["The modified alphabet"])
            for section in alphabet_sections(self.bomb, working, ticks, met, last, asked)
        ]

    def _key(self, kind: KeyKind) -> Section:
        name, facts, _ = _KEYS[kind]
        line = self._item(kind, name, name, self.task.role("keys"))
        working = getattr(self.solution, kind)
        return Section(
            kind, name, f"Work out {name}", [line], [name], self._facts(*facts), working=working
        )

    def _pigpen(self) -> Section:
        text, role = str(self.reading.ciphertext), self.task.role("pigpen")
        question = pigpen_question(text, "Read the top screen.", GLYPH_SLIPS.values())
        glyphs = "" if role == "given" else text
        line = Line(
            "pigpen",
            "The message, in letters",
            "Pigpen",
            question,
            in_a_row(len(text)),
            role,
            glyphs,
            look=Look(groups=in_groups(len(text), 9), in_pigpen=True),
        )
        return Section("pigpen", "Glyphs", "Read the top screen", [line], ["Pigpen"])

    def _cipher(
        self, at: int, name: str, text: str, alphabet: str, keys: Mapping[KeyKind, str]
    ) -> Section:
        """`name` is the cipher that the learner takes this to be, if they have got that far."""
        step, section = self.solution.steps[at], f"cipher {at + 1}"
        earlier = self.right["steps"][:at]
        later = [None] * (len(self.solution.steps) - at - 1)
        question = Question(
            f"Undo {step.layer.name} on {step.text}.",
            step.output,
            "",
            self._slips(lambda reply: {"steps": [*earlier, {"output": reply}, *later]}),
            replies.read_text,
            next_step=lambda reply: next_in_undoing(step, reply),
        )

        def slips_so_far(start: str) -> list[str]:
            outputs = wrong_outputs(step.layer, step.text, ModuleKeys(self.bomb, self.reading))
            typed = [(at, letter) for at, letter in enumerate(start) if letter.strip()]
            return [
                slip
                for slip, output in outputs.items()
                if all(output[at : at + 1] == letter for at, letter in typed)
            ]

        family, count = MODULE_CIPHERS[name].family if name else "", len(step.output)
        line = Line(
            section,
            "The text, undone",
            step.layer.name,
            question,
            in_a_row(count),
            above="" if family == "transposition" else text,
            look=Look(groups=in_groups(count, 2 if family == "squares" else 3)),
            slips_so_far=slips_so_far,
        )
        if not name:
            return Section(section, section.capitalize(), f"Undo {section}", [line])

        cipher, grids, pieces = MODULE_CIPHERS[name], [], []
        with suppress(InputError):  # The puzzle may lack what a wrongly named cipher needs.
            layer = build_layer(ModuleKeys(self.bomb, self.reading), name, step.layer.slot)
            layer = step.layer if name == step.layer.name else layer
            grids = grids_of(layer.step(step.text), section, text, alphabet)
            if isinstance(layer.cipher, Transposition):
                pieces = pieces_of(layer.cipher, text)
        used = [kind for kind in keys if _KEYS[kind][2](cipher)]
        for_keys = {fact for kind in used for fact in _KEYS[kind][1]}
        facts = self._facts(*(fact for fact in cipher.needs if fact not in for_keys))
        for difference in self.solution.differences:
            if difference.where == name != "Affine":  # That one would give Value X away.
                line = line._replace(look=line.look._replace(task=difference.sentence))
        pigpen = self._pigpen_for(cipher, has_tenth_letter(text, alphabet))
        in_letters = "pigpen" in self.task.given
        return Section(
            section,
            _SHORT_NAMES.get(name, name),
            f"Undo {name}",
            [*grids, line],
            ["Playfair" if name.startswith("Playfair") else name],
            facts | pigpen if in_letters else facts,
            {} if in_letters else pigpen,
            alphabet if "alphabet" in cipher.needs else "",
            results={_KEYS[kind][0]: keys[kind] for kind in used if keys[kind]},
            pieces=pieces,
            working=step,
        )

    def _pigpen_for(self, cipher: ModuleCipher, has_tenth: bool) -> dict[str, str]:
        reading, shown = self.reading, {}
        if "pigpen12" in cipher.needs:
            stand_in = reading.square_d if cipher.family == "squares" else reading.pigpen_first_two
            is_whole = UNREAD not in (reading.pigpen12 or UNREAD)
            letters = reading.pigpen12 if is_whole else stand_in or reading.pigpen12
            shown["Page 3's Pigpen letters"] = letters
        if "substitution" in cipher.needs and has_tenth:
            for slot, _ in reversed(slots(reading) if reading.substitutions else ()):
                shown[f"Page 4's string {slot + 1}"] = (reading.substitutions or ())[slot]
        return {label: letters for label, letters in shown.items() if letters}

    def _press(self, at: int) -> Line:
        turns = self.solution.turns
        earlier = [turn.press for turn in turns[:at]]
        slips = self._slips(lambda reply: {"presses": [*earlier, {"button": reply[0]}]})
        question = press_question(turns[at].press, f"What is pressed in slot {at + 1}?")
        line = Line(f"press {at + 1}", f"Slot {at + 1}", "Presses", replace(question, slips=slips))
        return line._replace(pressed=True, instructions=(turns[at].code,))

    def _presses(self, text: str, alphabet: str) -> Section:
        self.above["instructions"] = self.solution.plaintext
        codes, turns = triplets(text), self.solution.turns
        return Section(
            "presses",
            "Presses",
            "Press the six buttons",
            [self._press(at) for at in range(len(turns))],
            ["The presses"],
            self._facts("module_id"),
            alphabet=alphabet if "SCN" in codes else "",
            codes=codes,
            working=turns,
        )
