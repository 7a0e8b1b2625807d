"""The top screen's text, with one unread glyph filled in if only one letter can stand there."""

from collections.abc import Sequence

from ..ciphers import ALPHABET
from ..errors import MissingInput, required
from .chain import Layer, layers_of, undo
from .columnar_fault import workings_with_the_fault
from .instructions import as_instructions, could_be_the_games
from .module_keys import ModuleKeys
from .pigpen import UNREAD, glyphs_at, spoken, unread_places


def top_screen(keys: ModuleKeys) -> str:
    """Give all 18 letters, or raise MissingInput for what must be read before they are known."""
    heard = required(keys.reading.ciphertext, "ciphertext", "any solve")
    if not (places := unread_places(heard)):
        return heard
    lack = f"missing {glyphs_at(places)}"
    if len(places) > 1:
        raise MissingInput("ciphertext", f"{lack}; at most one can be worked out", places=places)

    layers = list(layers_of(keys))
    fitting: list[str] = []
    untried: dict[str, MissingInput] = {}  # the texts that call for an unread glyph of page 4
    for text in (heard.replace(UNREAD, letter) for letter in ALPHABET):
        try:
            if _fits(layers, text):
                fitting.append(text)
        except MissingInput as error:
            untried[text] = error

    if len(untried) == len(ALPHABET):
        _ask_for_what_all_need(layers, list(untried.values()))
    if len(fitting) > 1:
        letters = " or ".join(text[places[0] - 1] for text in fitting)
        why = f"it could be {letters}"
    elif any(_might_fit(layers, text, error) for text, error in untried.items()):
        why = "what has been read of page 4 does not settle it"
    elif fitting:
        return fitting[0]
    else:
        why = "no letter there gives six instructions, so something else may be misread"
    raise MissingInput("ciphertext", f"{lack}; {why}", places=places)


def filling_note(heard: str, filled: str) -> str:
    at = heard.index(UNREAD)
    return (
        f"Glyph {at + 1} of the top screen was not read. It was taken to be {filled[at]} "
        f"({spoken(filled[at])}), the only letter that gives six different instructions."
    )


def _fits(layers: Sequence[Layer], text: str) -> bool:
    """Say whether the game could have shown this text."""
    steps = list(undo(layers, text))
    workings = [steps] if as_instructions(steps[-1].output) else workings_with_the_fault(steps)
    return any(could_be_the_games(as_instructions(working[-1].output)) for working in workings)


def _ask_for_what_all_need(layers: Sequence[Layer], errors: list[MissingInput]) -> None:
    """Raise MissingInput for any glyphs of page 4 that are needed whichever letter is right."""
    slot = errors[0].entry
    places = tuple(
        place
        for place in errors[0].places
        if all(error.entry == slot and place in error.places for error in errors)
    )
    if places:
        raise next(layer for layer in layers if layer.slot == slot).lacking(places)


def _might_fit(layers: Sequence[Layer], text: str, unread: MissingInput) -> bool:
    """Try each letter for one unread glyph of page 4. With more unread, nothing is ruled out."""

    def with_letter(layer: Layer, letter: str) -> Layer:
        string, at = layer.substitution or UNREAD * len(text), unread.places[0] - 1
        filled = string[:at] + letter + string[at + 1 :]
        return layer._replace(substitution=filled) if layer.slot == unread.entry else layer

    try:
        return any(
            _fits([with_letter(layer, letter) for layer in layers], text) for letter in ALPHABET
        )
    except MissingInput:
        return True
