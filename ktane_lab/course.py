"""The bomb that runs through the course.

The puzzle and the stages were made by the modules' own code. To put both on one bomb, a Wires
became Forget Any Color, and stages were picked that omit the same digit on this edgework. The
digits on page 3, which this puzzle's ciphers do not use, were changed to a more telling key.
"""

from .bomb import Bomb
from .fac import Stage
from .ucr import Reading

__all__ = ["BOMB", "READING", "STAGES"]

BOMB = Bomb(
    serial="3T2NZ2",
    batteries=1,
    holders=1,
    lit=["FRK"],
    unlit=["TRN"],
    plates=[["DVI-D", "PS/2", "Stereo RCA"], ["PS/2", "RJ-45"]],
    modules=[
        "Forget Any Color",
        "Unfair's Cruel Revenge",
        "Maze",
        "Memory",
        "Password",
        "Wires",
        "Wires",
    ],
    solved=2,
    month="Feb",
    weekday="Thu",
)

READING = Reading(
    ciphertext="WBYACVWJQQEVKBLMCB",
    module_id=120,
    strike_counter=1,
    arabic_pages=1,
    word="ZINGED",
    digits="3142",
    base24="JNLJDF7",
    word_search="TWENTY",
    pigpen12="RIUXXMERAIQS",
    pigpen_on_top=False,
    digits_left_of_word=False,
    cipher_code="95B6D",
    substitutions=[
        "CPYJNYEJXCIVNASSEL",
        "FRKCRXSYUASPMDYAXZ",
        "FLNPVMROKRFYJHKIPH",
        "NNQIOJSAYXYUVDMFNC",
        "RWFIELAVQYPWJAKSIW",
    ],
    buttons={"NW": "Green", "N": "Yellow", "NE": "Red", "SE": "Magenta", "S": "Blue", "SW": "Cyan"},
)

STAGES = (
    Stage("983033", ("Purple", "Red", "Cyan"), "Green", 4, (2, 2)),
    Stage("419824", ("Orange", "Yellow", "Green"), "Yellow", 0, (0, 4)),
    Stage("402890", ("White", "Yellow", "Purple"), "Green", 3, (2, 3)),
    Stage("910053", ("Cyan", "Red", "Yellow"), "White", 0, (4, 7)),
    Stage("350153", ("Orange", "Orange", "Green"), "Orange", 9, (9, 2)),
    Stage("415145", ("Blue", "White", "Cyan"), "Orange", 2, (1, 3)),
)
