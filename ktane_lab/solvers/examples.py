"""The example that each tool gives on request."""

from .. import course
from ..bomb import Bomb
from ..both_modules import Module
from ..fac import Stage
from .drafts import Role
from .work import FAC_WORKING, UCR_WORKING, Work, sample

_RUN = (
    "113353 Cyan Green White 3 4 2 Blue",
    "683123 White Green White 4 6 5 Blue",
    "294363 Blue Yellow White 5 8 3 Cyan",
    "992582 Blue Cyan Purple 6 5 3 Green",
    "887834 Purple Purple Green 1 1 0 Orange",
)

# The drafts of the course's pages are named after these, so never change them.
EXAMPLES: dict[tuple[Module, Role], Work] = {
    ("ucr", "solver"): sample(course.BOMB, course.READING),
    ("fac", "solver"): sample(
        Bomb.parse("4B 3H FRK [Serial] FQ4XR0"), stages=map(Stage.parse, _RUN)
    ),
    ("ucr", "finder"): sample(
        course.BOMB, course.READING, working={UCR_WORKING: {"plaintext": "YVO BMU VWX AVI XHL MEV"}}
    ),
    ("fac", "finder"): sample(
        course.BOMB,
        stages=course.STAGES[:1],
        working={FAC_WORKING: {"five_digits": "98033", "results": "D 250"}},
    ),
}
