"""The keys, questions and waits of a live bomb, as the game's cases are answered in a browser."""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import at_the_desk as desk
import defuser
import lab
from cases import FAC, UCR

# Counts real clicks, and times each key until the frame after the desk has finished with it.
_WATCH = """() => {
    const root = document.querySelector('.dk');
    window.seen = { clicks: 0, key: [], Enter: [] };
    addEventListener('pointerdown', () => seen.clicks++, true);
    root.addEventListener('keydown', ({ key, timeStamp }) => {
        const painted = () => setTimeout(() => seen[key == 'Enter' ? key : 'key'].push(performance.now() - timeStamp));
        const wait = () => (root.hasAttribute('data-waiting') ? requestAnimationFrame(wait) : painted());
        requestAnimationFrame(wait);
    }, true);
}"""


def _spread(name, counts):
    ninth = quantiles(counts, n=20)[-1]
    print(
        f"{name}: median {median(counts):.0f}, 95th percentile {ninth:.0f}, most {max(counts):.0f}"
    )


def _calls(browser, address, name, cases, due):
    with desk.opened(browser, address, name) as page:
        page.wait_for_timeout(5000)  # The spare kernel is starting.
        page.evaluate(_WATCH)
        calls, right = [], 0
        for case in cases:
            typed = desk.take_the_call(page, case, pause=60)
            calls.append([(label, keys) for label, keys in typed if label != "Edgework"])
            right += desk.presses(page) == due(case)
        seen = page.evaluate("seen")
    print(f"{name}: {right} of {len(cases)} right, with {seen.pop('clicks')} clicks")
    for kind, delays in seen.items():
        _spread(f"ms for {kind}", delays)
    return calls


def keys_and_questions():
    with (
        TemporaryDirectory() as home,
        lab.jupyterlab(Path(home)) as address,
        lab.chromium() as browser,
    ):
        calls = _calls(
            browser, address, desk.UCR_SOLVER, UCR[::20],
            lambda case: list(map(defuser.in_words, case["expected"]["presses"])),
        )  # fmt: skip
        _spread("questions, with the edgework", [len(call) + 1 for call in calls])
        _spread("keys, without the edgework", [sum(keys for _, keys in call) for call in calls])
        calls = _calls(
            browser, address, desk.FAC_SOLVER, FAC[::20],
            lambda case: [stage["press"] for stage in case["expected"]],
        )  # fmt: skip
        stages = [sum(label.startswith("Stage") for label, _ in call) for call in calls]
        pairs = list(zip(calls, stages, strict=True))
        _spread("questions, with the edgework", [len(call) + 1 for call in calls])
        _spread("questions a stage", [len(call) / count for call, count in pairs])
        _spread("keys a stage", [sum(keys for _, keys in call) / count for call, count in pairs])
