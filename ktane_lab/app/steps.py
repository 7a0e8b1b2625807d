"""The steps that a command is given."""

import re
from collections.abc import Sequence


def joined_steps(words: Sequence[str]) -> str:
    """Put commas between the steps. Without quotes, a shell splits "Break Caesar" in two.

    >>> joined_steps(["Caesar", "break", "Caesar"])
    'Caesar,break Caesar'
    """
    return re.sub(r"(?i)\b(break|breaking),", r"\1 ", ",".join(words))
