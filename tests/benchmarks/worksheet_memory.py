"""Peak memory while making the largest worksheets allowed. Run it on Linux, with no arguments."""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

# Alberti's pages are the longest, and 200 pupils with 10 steps reach both limits.
STEPS, PUPILS = ", ".join(["Alberti"] * 10), "200"


def by_the_command():
    from ktane_lab.cli import main

    with TemporaryDirectory() as out:
        options = ["--steps", STEPS, "--pupils", PUPILS, "--difficulty", "hard", "--out", out]
        assert main(["worksheets", *options, "--working"]) == 0


def in_a_kernel():
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel()
    reply = client.execute_interactive(
        f"""
import sys; sys.path.append({str(Path(__file__).parents[1])!r})
from ktane_lab.views import worksheet_maker
from panels import click
panel = worksheet_maker({STEPS!r})
panel._inputs["pupils"].entry.value = {PUPILS!r}
panel._inputs["difficulty"].entry.value = "hard"
panel._inputs["working"].entry.value = True
click(panel, "Make the sheets")
assert "working.html" in panel.result.widget.value
""",
        output_hook=lambda message: None,
    )
    manager.shutdown_kernel()
    assert reply["content"]["status"] == "ok", reply["content"]


WAYS = {
    "command": (by_the_command, resource.RUSAGE_SELF),
    "panel": (in_a_kernel, resource.RUSAGE_CHILDREN),
}

if __name__ == "__main__":
    if sys.argv[1:]:
        (make, process), start = WAYS[sys.argv[1]], time.perf_counter()
        make()
        peak = resource.getrusage(process).ru_maxrss / 1024
        print(f"By the {sys.argv[1]}: {peak:.0f} MB, {time.perf_counter() - start:.0f} s")
    else:
        for way in WAYS:
            subprocess.run([sys.executable, __file__, way], check=True)
