"""How long a lesson takes to open in the reading view, and its kernel's memory, beside a release."""

import compileall
import json
import os
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from unittest.mock import patch

import lab
import releases
from cases import ROOT
from processes import kernels

RELEASE = "1065493"
# With a fixed picture, with none, with a live drawing, of the other module, and with numpy.
LESSONS = [
    "ucr/06-caesar.ipynb",
    "ucr/16-playfair.ipynb",
    "ucr/19-alberti.ipynb",
    "fac/02-figures.ipynb",
    "breaking/02-vigenere.ipynb",
]
FIGURES = {"no spare kernel": "{:.2f} s", "spare kernel": "{:.2f} s", "memory": "{:.0f} MB"}
_KERNEL_ID = "JSON.parse(document.getElementById('jupyter-config-data').text).kernelId"


class Reader:
    """One version's server, and a browser tab that reads from it."""

    def __init__(self, tree, address, page):
        self.tree, self.address, self.page = tree, address, page

    def measure(self, name):
        """Open a lesson twice: with no kernel running, and then with a spare one ready."""
        cold, kernel = self._open(name)
        memory = kernel.memory_info().rss / 2**20
        warm, _ = self._open(name)
        for each in lab.api(self.address, "kernels"):
            lab.api(self.address, f"kernels/{each['id']}", "DELETE")
        self.page.goto("about:blank")
        return dict(zip(FIGURES, (cold, warm, memory), strict=True))

    def _open(self, name):
        """Give the seconds until every panel is live, and the page's kernel."""
        cells = json.loads((self.tree / "notebooks" / name).read_bytes())["cells"]
        panels = sum("interactive panel" in str(cell.get("outputs")) for cell in cells)
        self.page.goto("about:blank")
        earlier = set(kernels())
        start = perf_counter()
        self.page.goto(f"{self.address}/voila/render/{name}?token={lab.TOKEN}")
        self.page.wait_for_function(f"document.querySelectorAll('.ktane-panel').length == {panels}")
        seconds = perf_counter() - start
        kernel_id = self.page.evaluate(_KERNEL_ID)
        [kernel] = [k for k in kernels() if kernel_id in " ".join(k.cmdline())]
        assert kernel.environ()["PYTHONPATH"] == str(self.tree)
        _wait_for_a_spare(not_among={kernel, *earlier})
        return seconds, kernel


def _wait_for_a_spare(not_among):
    """Wait until a new kernel has started, and has stopped using the processor."""
    while not (new := set(kernels()) - not_among):
        sleep(0.2)
    spare = new.pop()
    while spare.cpu_percent(interval=1) > 2:
        pass


@contextmanager
def reader_of(browser, tree):
    compileall.compile_dir(tree / "ktane_lab", quiet=1)
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        with patch.dict(os.environ, PYTHONPATH=str(tree)):
            address = stack.enter_context(lab.jupyterlab(home))
        page = stack.enter_context(browser.new_page())
        page.set_default_timeout(lab.PATIENCE)
        reader = Reader(tree, address, page)
        reader.measure(LESSONS[0])  # It fills the browser's cache, and the server's.
        yield reader


def beside_the_release(lessons=LESSONS, rounds=3):
    """Print each figure's median, now and in the release. The two take turns."""
    ratios = defaultdict(list)
    with (
        lab.chromium() as browser,
        reader_of(browser, ROOT) as now,
        reader_of(browser, releases.tree(RELEASE)) as then,
    ):
        for name in lessons:
            turns = [(now.measure(name), then.measure(name)) for _ in range(rounds)]
            print(name)
            for figure, written in FIGURES.items():
                new, old = (median(turn[side][figure] for turn in turns) for side in (0, 1))
                ratios[figure].append(new / old)
                beside = f"{written.format(new)}, against {written.format(old)}"
                print(f"  {figure}: {beside} ({new / old:.2f})", flush=True)
    for figure, found in ratios.items():
        spread = f"from {min(found):.2f} to {max(found):.2f}"
        print(f"{figure}: median {median(found):.2f} of {RELEASE}'s, {spread}")
