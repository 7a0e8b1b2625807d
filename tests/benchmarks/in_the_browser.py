"""From a keystroke to the redrawn result in real JupyterLab, and each kernel's memory."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import at_the_workbench as workbench
import lab
from panels import NOTEBOOKS
from processes import kernels

# Both clocks are the page's: the key's own timestamp, and the frame after the result changes.
_WATCH = """panel => { window.delay = new Promise(done => {
    let pressed;
    panel.addEventListener('keydown', event => pressed = event.timeStamp, {once: true, capture: true});
    const watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => done(performance.now() - pressed));
    });
    watcher.observe(panel.querySelector('.ktane-result'), {childList: true, subtree: true});
}) }"""

# The time from each key to the first frame after the workbench has finished with it.
TIME_THE_KEYS = """() => {
    const bench = document.querySelector(".wb");
    window.delays = { letter: [], answer: [] };
    bench.addEventListener("keydown", ({ key, timeStamp, target }) => {
        const isLetter = key !== "Enter" && target.matches("input");
        const painted = () => setTimeout(() => delays[isLetter ? "letter" : "answer"].push(performance.now() - timeStamp));
        const wait = () => (bench.hasAttribute("data-waiting") ? requestAnimationFrame(wait) : painted());
        requestAnimationFrame(wait);
    }, true);
}"""

# A box whose last character can be replaced by either of two others, giving a table each time.
TYPING = {"text": "AB", "five_digits": "12", "edgework": "21"}

# On this page each key leaves a misreading, so that a repair is searched for.
_IN_TOOLS = {"practice/04-repair.ipynb": {"ciphertext": "XY"}}


def key_delays(page, typing):
    for name, keys in typing.items():
        panels = page.locator(f".ktane-panel:has(.ktane-box-{name})").all()
        tables = [p for p in panels if p.locator(".ktane-result table").count()]
        for panel in (tables or panels)[:1]:
            entry = lab.box(panel, name)
            # The serial must stay as it is, so there the digit typed is the batteries' count.
            entry.fill(
                "1B 1H" + entry.input_value()[5:] if name == "edgework" else entry.input_value()
            )
            delays = []
            for turn in range(12):
                where = "0, 1" if name == "edgework" else "box.value.length - 1, box.value.length"
                page.wait_for_timeout(150)
                entry.evaluate(f"box => {{ box.focus(); box.setSelectionRange({where}) }}")
                panel.evaluate(_WATCH)
                page.keyboard.press(keys[turn % 2])
                delays.append(
                    page.evaluate(
                        "Promise.race([delay, new Promise(done => setTimeout(done, 1500))])"
                    )
                )
            return [delay for delay in delays if delay]
    return []


def reading_the_course(notebooks=NOTEBOOKS):
    """Go from page to page in the reading view, staying on each for only four seconds."""
    seconds, memory = {}, []
    with (
        TemporaryDirectory() as home,
        lab.jupyterlab(Path(home)) as address,
        lab.chromium() as browser,
        lab.lesson(browser, address, NOTEBOOKS[0]) as page,
    ):
        for name in notebooks:
            page.wait_for_timeout(4000)
            start = perf_counter()
            page.goto(f"{address}/voila/render/{name}")
            last = page.locator("h1" if name == "glossary.ipynb" else ".ktane-panel").last
            last.wait_for(state="attached")  # It may be folded away.
            seconds[name] = perf_counter() - start
            memory.append(sum(kernel.memory_info().rss for kernel in kernels()) / 2**20)
            print(f"{name}: live in {seconds[name]:.1f} s", flush=True)
    print(
        f"median {median(seconds.values()):.1f} s, slowest {max(seconds.values()):.1f} s; "
        f"all kernels together at most {max(memory):.0f} MB"
    )


def keystrokes_and_memory(notebooks=NOTEBOOKS):
    medians, memory = {}, {}
    with (
        TemporaryDirectory() as home,
        lab.jupyterlab(Path(home)) as address,
        lab.chromium() as browser,
    ):
        for name in notebooks:
            with lab.notebook(browser, address, name) as page:
                page.wait_for_timeout(1500)
                if delays := key_delays(page, _IN_TOOLS.get(name, TYPING)):
                    medians[name] = median(delays)
                memory[name] = max(kernel.memory_info().rss for kernel in kernels()) / 2**20
            typing = f"{medians[name]:.0f} ms" if name in medians else "no table changed"
            print(f"{name}: {typing}, {memory[name]:.0f} MB", flush=True)
    print(
        f"median of {len(medians)} notebooks' medians: {median(medians.values()):.0f} ms; "
        f"largest kernel {max(memory.values()):.0f} MB"
    )


def keys_on_the_workbench():
    with (
        TemporaryDirectory() as home,
        lab.jupyterlab(Path(home)) as address,
        lab.chromium() as browser,
    ):
        for number in (8, 13, 16):
            with workbench.mission(browser, address, number) as page:
                page.wait_for_timeout(5000)  # The spare kernel is starting.
                workbench.keys(page, "Enter")
                page.evaluate(TIME_THE_KEYS)
                workbench.solve_by_keyboard(page, workbench.puzzle_of(number), pause=150)
                for kind, delays in page.evaluate("delays").items():
                    print(
                        f"mission {number}, {len(delays)} {kind}s: median {median(delays):.0f} ms, "
                        f"95th percentile {quantiles(delays, n=20)[-1]:.0f} ms"
                    )
