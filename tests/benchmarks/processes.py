"""The processes that a benchmark has started."""

from contextlib import suppress

import psutil


def started_with(word):
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):  # It has just ended.
            if process.status() != "zombie" and word in " ".join(process.cmdline()):
                found.append(process)
    return found


def kernels():
    return started_with("ipykernel_launcher")
