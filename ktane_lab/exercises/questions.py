"""Questions that check a reply, and give a hint rather than the answer when it is wrong."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from numbers import Integral
from typing import Any, Literal

from .. import fac, parsing, ucr
from ..bomb import Bomb
from ..both_modules import Verdict
from ..catalogue.steps import step_for_cipher, step_for_item
from ..ciphers import Cipher
from ..ciphers.base import Grid
from ..ciphers.text import read_letters
from ..errors import InputError, check_kind, quoted
from ..mistakes import hints, replies
from ..mistakes.attempts import pitfalls_in_solve, pitfalls_in_stage
from ..mistakes.diagnosis import Diagnosis, as_bomb, check_options, diagnose_reply
from ..mistakes.items import KEY_KINDS, Kind, StageKind
from ..mistakes.replies import Answer
from ..ucr.chain import Layer
from ..ucr.cipher_table import Table
from ..ucr.module_keys import ModuleKeys
from ..ucr.slips.cipher_setup import wrong_outputs
from ..ucr.solver import solve_so_far
from . import nudges

FIELD = "answer"

Trap = tuple[Answer, str]  # a tempting wrong answer, and the slip that leads to it
DrillTable = Table | Literal["Letter frequencies"]

_NOT_YET = "Not yet."
_TRY_AGAIN = "Work it through again, one step at a time."
_CHECK_THE_SIGN = "Check the sign."

# "A" or "Caesar" may be just a letter or a name, so without a `reader` any other text is wrong.
_ANY_TEXT = (replies.read_figure, replies.read_cipher, replies.read_digit_run)
_ONE_NAME = (replies.read_figure, replies.read_cipher, replies.read_nixie)


@dataclass(frozen=True)
class Question:
    """A question that judges a reply by its meaning.

    `answer` is a text, a number, a list of either, or a set if the order does not matter. Given
    what a wrong reply means, `slips` names the likeliest causes first and `clue` says what is
    certainly wrong with it. `objection` may find fault with the words of a reply that is
    otherwise right. Without a `reader`, one is chosen to suit the answer.

    A learner who is stuck gets the `hint`, then the `next_step` from what they have typed so far,
    and then the `working`, which is anything that `views.show` takes.

    `step` is the drill that the question practises, if any. `pitfalls` gives the known slips that
    would lead to a wrong answer to this very question.
    """

    prompt: str
    answer: Answer = field(repr=False)
    hint: str = ""
    slips: Callable[[Any], Sequence[str]] = field(
        default=lambda reply: (), repr=False, compare=False
    )
    reader: parsing.Reader | None = field(default=None, repr=False, compare=False)
    clue: Callable[[Any], str] = field(default=lambda reply: "", repr=False, compare=False)
    objection: Callable[[str], str] = field(default=lambda reply: "", repr=False, compare=False)
    next_step: Callable[[str], str] = field(default=lambda reply: "", repr=False, compare=False)
    working: Any = field(default=None, repr=False, compare=False)
    trap: Trap | None = field(default=None, repr=False, compare=False)
    step: str = field(default="", repr=False, compare=False)
    pitfalls: Callable[[], Iterable[str]] = field(default=tuple, repr=False, compare=False)

    def __post_init__(self) -> None:
        parsing.set_fields(self, answer=_read_answer(self.answer), hint=str(self.hint or ""))

    @property
    def written_answer(self) -> str:
        return written(self.answer)

    def with_help(self, next_step: str, working: object, trap: Trap | None) -> "Question":
        """Put an author's own help in place of what the question worked out for itself."""
        return replace(
            self,
            next_step=(lambda reply: next_step) if next_step else self.next_step,
            working=self.working if working is None else working,
            trap=trap,
        )

    def check(self, reply: str) -> Verdict:
        """Judge a reply. One that is not even of the right kind raises InputError."""
        if parsing.is_blank(reply):
            raise InputError(FIELD, "type an answer first")
        if isinstance(reply, list | tuple | set):
            reply = ", ".join(map(str, reply))
        reply = parsing.text(FIELD, reply)
        read = self.reader or replies.reader_for(self.answer)
        right = read(FIELD, self.written_answer)
        try:
            given = replies.meaning(FIELD, reply, read, right)
        except InputError as error:
            if self.reader or read not in _ANY_TEXT:
                raise
            # A question about a letter must not let on that its answer is one of A to F.
            clue = "" if read is replies.read_figure else f"{error.cause}."
            return self._not_yet(clue, self.causes(reply))
        if given != right:
            return self._not_yet(
                self.clue(given) or _compared(given, right, read), self.causes(reply)
            )
        objection = self.objection(reply)
        return self._not_yet(objection) if objection else Verdict(True, "Right.")

    def causes(self, reply: str) -> Sequence[str]:
        """Give the known slips that would lead to a wrong reply, the likeliest first."""
        read = self.reader or replies.reader_for(self.answer)
        if self.trap and _means_the_same(reply, written(_read_answer(self.trap[0])), read):
            return [self.trap[1]]
        try:
            given = read(FIELD, reply)
        except InputError:
            return ()
        return self.slips(given)

    def _not_yet(self, clue: str, causes: Sequence[str] = ()) -> Verdict:
        room = hints.MOST_CHARACTERS - len(_NOT_YET) - 1
        supposed = hints.suppose(causes, room)
        parts = [supposed, clue, self.hint] if supposed else [f"{clue} {self.hint}".strip()]
        return Verdict(False, f"{_NOT_YET} {hints.as_many_as_fit(parts, room) or _TRY_AGAIN}")


@dataclass(frozen=True)
class Drill:
    """`given` are labelled facts, `glyphs` labelled letters to draw in Pigpen."""

    step: str
    question: Question
    given: dict[str, str]
    working: Any = field(repr=False)
    glyphs: dict[str, str] = field(default_factory=dict, repr=False)
    tables: tuple[DrillTable, ...] = field(default=(), repr=False)  # those needed to answer it
    textbook: bool = field(default=False, repr=False)  # Its glyphs and tables are the usual ones.
    encrypting: bool = field(default=False, repr=False)
    to_fill: tuple[Grid, ...] = field(default=(), repr=False)  # on paper, if it has no key


def written(answer: Answer) -> str:
    if isinstance(answer, str | int):
        return str(answer)
    return ", ".join(map(str, sorted(answer) if isinstance(answer, set) else answer)) or "none"


def _read_answer(answer: object) -> Any:
    if isinstance(answer, Integral) and not isinstance(answer, bool):
        return int(answer)
    if isinstance(answer, str):
        return answer
    if isinstance(answer, set | frozenset):
        return set(map(_read_answer, answer))
    if isinstance(answer, Iterable):
        entries = list(map(_read_answer, answer))
        return tuple(entries) if isinstance(answer, tuple) else entries
    raise InputError(FIELD, f"expected a text, a whole number or a list, not {quoted(answer)}")


def _means_the_same(reply: str, trap: str, read: parsing.Reader) -> bool:
    """A trap need not suit the answer's reader: for the letter D, it may be V."""
    try:
        return bool(read(FIELD, reply) == read(FIELD, trap))
    except InputError:
        return read in _ANY_TEXT and parsing.bare_name(reply) == parsing.bare_name(trap)


def _compared(given: Any, right: Any, read: parsing.Reader) -> str:
    if isinstance(right, int):
        return _CHECK_THE_SIGN if given == -right else ""
    if read in replies.UNORDERED:
        return hints.compare_sets(given, right)
    return "" if read in _ONE_NAME else hints.compare_rows(given, right)


def undo_question(
    prompt: str, cipher: Cipher | Layer, text: str, hint: str = "", keys: ModuleKeys | None = None
) -> Question:
    """Ask for a text to be decrypted. With the module's keys, slips in finding the key are known too."""
    if not isinstance(cipher, Layer):
        check_kind("cipher", cipher, Cipher, "a cipher, such as ciphers.Caesar(3)")
    layer = cipher if isinstance(cipher, Layer) else Layer("", cipher)
    text = read_letters("text", text)

    def slips(reply: str) -> list[str]:
        outputs = wrong_outputs(layer, text, keys)
        return [said for said in outputs if outputs[said] == reply]

    step = layer.step(text)
    return Question(
        prompt,
        step.output,
        hint or nudges.cipher_hint(layer.cipher),
        slips,
        replies.read_text,
        next_step=lambda reply: nudges.next_in_undoing(step, reply, key_is_given=not keys),
        working=(step, step.explain().moves),
        step=layer.name or step_for_cipher(layer.cipher),
        pitfalls=lambda: wrong_outputs(layer, text, keys),
    )


def _stage_answers(solution: fac.StageSolution) -> dict[Kind, Any]:
    return {
        "omitted": solution.omitted,
        "modifiers": "".join(map(str, solution.modifiers)),
        "target": solution.stage and solution.stage.target,
        "five_digits": solution.five_digits,
        "figure": solution.figure,
        "press": solution.press,
    }


def _solve_answers(solution: ucr.Solution) -> dict[Kind, Any]:
    record = solution.to_dict()
    return {
        **{kind: record[kind] for kind in KEY_KINDS},
        "plaintext": solution.plaintext,
        "instructions": solution.instructions and " ".join(solution.instructions),
        "presses": solution.presses and [press.button for press in solution.presses],
    }


def _working_of(item: str, solution: ucr.Solution) -> object:
    part = {"conditions_met": "alphabet", "presses": "turns"}.get(item, item)
    return solution if item in ("plaintext", "instructions") else getattr(solution, part)


def item_question(
    prompt: str,
    item: str,
    bomb: Bomb | str,
    reading: ucr.Reading | fac.Stage,
    hint: str = "",
    given: Sequence[StageKind] = ("five_digits", "target"),
    **options: Any,
) -> Question:
    """Ask for one item of a solution, by its name in `diagnose`.

    `given` are the items of a stage that the prompt states, so that no hint blames them.
    """
    edgework = as_bomb(bomb)
    check_options(reading, options)
    if isinstance(reading, fac.Stage):
        [stage] = fac.solve(edgework, [reading], **options)
        answers, problem = _stage_answers(stage), stage.problem or "It has no single answer."
    else:
        solution = solve_so_far(edgework, reading, **options)
        answers = _solve_answers(solution)
        problem = solution.problem or "The bomb or the reading lacks something that it needs."
    item = parsing.choice("item", item, tuple(answers))
    if answers[item] is None:
        raise InputError("item", f"{item} cannot be asked for. {problem}")
    stated: dict[str, Any] = {}
    if item in ("figure", "press"):
        names = [parsing.choice("given", n, tuple(answers)) for n in parsing.items("given", given)]
        stated = {name: answers[name] for name in names}
    elif item == "presses":
        stated = {"instructions": answers["instructions"]}

    # The alphabet's slips show in the alphabet itself, so no cipher need be undone to find them.
    needed = ucr.Reading() if item in ("alphabet", "conditions_met") else reading

    def diagnosed(reply: Any) -> Diagnosis:
        try:
            return diagnose_reply(edgework, needed, stated | {item: reply}, **options)
        except InputError:  # A reply of the wrong shape is no known slip.
            return Diagnosis()

    def mistimed(reply: str) -> str:
        if item != "presses" or isinstance(reading, fac.Stage):
            return ""
        typed = filter(None, replies.split_presses(FIELD, reply))
        for number, (words, turn) in enumerate(zip(typed, solution.turns, strict=False), 1):
            said, due = replies.read_timed_press(FIELD, words), turn.press
            # A press that may be made at any time, or on any page, is right at the one named.
            seconds = said.get("seconds") or [said.get("second", (due.seconds or (0,))[0])]
            if not all(
                due.accepts(due.button, at, said.get("page", due.page or 1)) for at in seconds
            ):
                return f"The buttons are right, but check the time or page of press {number}."
        return ""

    def pitfalls() -> Iterable[str]:
        if isinstance(reading, fac.Stage):
            return pitfalls_in_stage(
                item, stated, edgework, reading, stage, options.get("rule_seed")
            )
        return pitfalls_in_solve(item, ModuleKeys(edgework, reading, **options), solution)

    of_a_stage = isinstance(reading, fac.Stage)
    next_step = (
        nudges.next_in_stage(item, stage) if of_a_stage else nudges.next_in_solve(item, solution)
    )
    return Question(
        prompt,
        answers[item],
        hint or nudges.HINTS[item],
        slips=lambda reply: diagnosed(reply).causes,
        reader=replies.read_number_set
        if item == "conditions_met"
        else replies.reader_for(answers[item]),
        clue=lambda reply: diagnosed(reply).note,
        objection=mistimed,
        next_step=lambda reply: next_step,
        working=stage if of_a_stage else _working_of(item, solution),
        step=step_for_item(item),
        pitfalls=pitfalls,
    )
