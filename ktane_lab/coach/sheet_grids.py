"""The empty grids in which a cipher is undone. They are working, which a learner may leave out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from .. import ciphers
from ..ciphers.base import numbered
from ..ciphers.letter_maps import LetterMap
from ..ciphers.running_keys import RunningKey
from ..ciphers.squares import SquareCipher
from ..ciphers.transpositions import Transposition
from ..exercises.questions import Question
from ..mistakes.replies import read_text
from ..ucr.chain import Step
from .sheet import Line, Look, Place, in_a_row, in_groups

_PLAIN = Look()


def _working(
    label: str,
    letters: str,
    cells: Sequence[Place] = (),
    above: Sequence[str] = (),
    beside: Sequence[str] = (),
    look: Look = _PLAIN,
) -> Line:
    question = Question(label, letters, reader=read_text)
    cells = cells or in_a_row(len(letters))
    return Line(label, label, "", question, cells, "working", above, beside, look)


def _transposition(cipher: Transposition, step: Step) -> Iterator[Line]:
    grids = step.explain().grids
    if isinstance(cipher, ciphers.Myszkowski):
        yield _working("The keyword's ranks", "".join(map(str, cipher.key)))
    if isinstance(cipher, ciphers.AnagramShuffler):
        yield _working("The base key", cipher.base)
        yield _working("The encryption key", cipher.shuffled)
    for grid in reversed(grids):
        cells = [(r, c) for r, row in enumerate(grid.rows) for c, mark in enumerate(row) if mark]
        # Typing follows the headings where they are shown. Myszkowski's are for the learner to find.
        if isinstance(cipher, ciphers.Myszkowski):
            cells.sort(key=lambda cell: cell[1])
        elif isinstance(cipher, ciphers.Columnar | ciphers.Redefence):
            cells = [cipher.cell(place) for place in cipher.order(len(cells))]
        yield _working(
            grid.name,
            "".join(grid.rows[row][column] for row, column in cells),
            cells,
            above=grid.column_labels if type(cipher) is ciphers.Columnar else (),
            beside=grid.row_labels if isinstance(cipher, ciphers.Redefence) else (),
        )


def _square(label: str, letters: str, omitted: str) -> Line:
    def slips(reply: str) -> list[str]:
        return ["You left the 10th letter in the square."] * (omitted in reply)

    line = _working(label, letters, [divmod(at, 5) for at in range(25)])
    return line._replace(question=replace(line.question, slips=slips), slips_so_far=slips)


def has_tenth_letter(text: str, alphabet: str) -> bool:
    return any(letter in text for letter in alphabet[9:10].strip())


def _grids(step: Step, text: str, alphabet: str) -> Iterator[Line]:
    match cipher := step.layer.cipher:
        case ciphers.Monoalphabetic():
            yield _working("The keyed row", cipher.rows()[1], above=ciphers.ALPHABET)
        case LetterMap():
            label = "What each letter turns back into"
            look = Look(notes=numbered(len(cipher.alphabet)), passed_over=True)
            yield _working(label, cipher.decrypt(cipher.alphabet), above=alphabet, look=look)
        case Transposition():
            yield from _transposition(cipher, step)
        case SquareCipher():
            for grid, square in zip(step.explain().grids, cipher.squares(), strict=True):
                yield _square(grid.name, square, step.layer.omitted)
            replaced = step.layer.substituted(step.text)
            is_needed = has_tenth_letter(text, alphabet)
            look = Look(groups=in_groups(len(replaced), 2), if_written=not is_needed)
            label = "The text, with the 10th letter replaced"
            yield _working(label, replaced, above=text, look=look)
        case RunningKey():
            if isinstance(cipher, ciphers.Alberti):
                yield _working("The Mobilis", cipher.alphabet)
            key = "".join(move.key for move in step.explain().moves)
            look = Look(groups=in_groups(len(key), 3))
            yield _working("The key letters", key, above=text, look=look)


def pieces_of(cipher: Transposition, text: str) -> list[str]:
    """Cut a text into the columns or rows from which it was read."""

    def line_of(place: int) -> int:
        row, column = cipher.cell(place)
        return cipher.key[column] if isinstance(cipher, ciphers.Columnar) else row

    lengths = (len(list(run)) for _, run in groupby(cipher.order(len(text)), line_of))
    return [text[start:end] for start, end in pairwise(accumulate(lengths, initial=0))]


def grids_of(step: Step, section: str, text: str, alphabet: str) -> list[Line]:
    """Lay out one cipher's working, headed by the `text` and `alphabet` that the learner has."""
    return [
        line._replace(name=f"{section} {step.layer.name} grid {number}")
        for number, line in enumerate(_grids(step, text, alphabet), 1)
    ]
