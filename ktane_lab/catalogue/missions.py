"""Each module's ladder: its missions in order, and the lessons that each one needs."""

from typing import NamedTuple

from .lessons import LESSONS


class MissionRow(NamedTuple):
    """A mission's `id` is in learners' records. What it asks is in `coach/missions.py`."""

    id: str
    title: str
    lessons: tuple[str, ...] = ()  # the ids of the lessons to read just before it

    @property
    def number(self) -> int:
        """Count from 1. The missions by ear come after all the others, of both ladders."""
        return list(MISSION_ROWS).index(self.id) + 1

    @property
    def path(self) -> str:
        """Give its address from the course's folder."""
        return f"{LESSONS['missions'].path}?mission={self.id}"


UCR_LADDER = (
    MissionRow("first", "Your first module"),
    MissionRow("pigpen", "Read the symbols", ("pigpen",)),
    MissionRow("two-ciphers", "Two ciphers", ("rot13", "atbash")),
    MissionRow("extra-screen", "The extra screen", ("screen", "columnar")),
    MissionRow("alphabet", "The modified alphabet", ("alphabet",)),
    MissionRow("values", "Values X and A", ("values", "caesar", "affine")),
    MissionRow("instructions", "Any instruction", ("presses",)),
    MissionRow("keys", "Keys and squares", ("keys", "playfair")),
    MissionRow("rod-and-fence", "The rod and the fence", ("scytale", "redefence")),
    MissionRow("keywords", "Three keywords", ("monoalphabetic", "myszkowski", "anagram-shuffler")),
    MissionRow("four-square", "Four squares", ("four-square",)),
    MissionRow("running-keys", "Running keys", ("autokey", "alberti")),
    MissionRow("five-ciphers", "Five at once", ("whole-ucr",)),
    MissionRow("ucr-by-ear", "Five ciphers by ear"),
)
FAC_LADDER = (
    MissionRow("one-stage", "One stage", ("gear", "figures")),
    MissionRow("three-stages", "Three stages", ("meet",)),
    MissionRow("whole-run", "A whole run", ("whole-fac",)),
    MissionRow("against-the-clock", "Against the clock", ("parity",)),
    MissionRow("fac-by-ear", "Five stages by ear"),
)
# Missions keep their numbers, so one that joins a ladder goes at the end here.
_NUMBERED = (*UCR_LADDER[:-1], *FAC_LADDER[:-1], UCR_LADDER[-1], FAC_LADDER[-1])
MISSION_ROWS = {row.id: row for row in _NUMBERED}
