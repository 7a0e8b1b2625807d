"""The website's download, waits and memory, beside the reading view in one run."""

import json
import os
import subprocess
from functools import partial
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import at_the_workbench as workbench
import lab
import releases
import websites
from cases import ROOT
from in_the_browser import TIME_THE_KEYS, TYPING, key_delays
from ktane_lab.catalogue.lessons import LESSONS as EVERY_PAGE
from ktane_lab.catalogue.lessons import page_name
from on_the_site import IS_LIVE, forget_python, live, turn_to, visitor, wait_until_kept
from opening import LESSONS, RELEASE, reader_of
from processes import started_with

_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"
_TOUR = """;(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 300));
    for (const href of [...%s, null]) {
        do await pause(); while (!(%s));
        await pause();
        if (!href) return fetch("/the-end");
        const link = Object.assign(document.createElement("a"), { href });
        link.dataset.left = "";
        document.body.appendChild(link).click();
    }
})()"""


def _html(name):
    return name.replace(".ipynb", ".html")


def _seconds(action):
    start = perf_counter()
    action()
    return perf_counter() - start


def _visit(browser, site, name):
    """Open a lesson in a new profile, and then again by a link from the start page."""
    with visitor(browser, site) as page:
        first = _seconds(lambda: (page.goto(site + _html(name)), live(page)))
        readable = page.evaluate(_FIRST_PAINT)
        forget_python(page)
        page.goto(site)
        wait_until_kept(live(page))
        page.wait_for_timeout(2000)
        return {
            "readable": readable,
            "first": first,
            "later": _seconds(lambda: turn_to(page, site + _html(name))),
        }


def _opening(browser, site, rounds=2):
    ratios = {"first": [], "later": []}
    with reader_of(browser, ROOT) as now, reader_of(browser, releases.tree(RELEASE)) as then:
        for name in LESSONS:
            turns = [
                _visit(browser, site, name)
                | {"first then": then.measure(name)["no spare kernel"]}
                | {"later now": now.measure(name)["spare kernel"]}
                for _ in range(rounds)
            ]
            taken = {figure: median(turn[figure] for turn in turns) for figure in turns[0]}
            ratios["first"].append(taken["first"] / taken["first then"])
            ratios["later"].append(taken["later"] / taken["later now"])
            print(name, ", ".join(f"{figure} {s:.2f} s" for figure, s in taken.items()), flush=True)
    for figure, peer in {"first": f"{RELEASE}'s", "later": "today's"}.items():
        found = ratios[figure]
        spread = f"from {min(found):.2f} to {max(found):.2f}"
        print(f"{figure} page: median {median(found):.2f} of {peer} reading view, {spread}")


def _download(browser, host, site):
    with visitor(browser, site, service_workers="block") as page:
        for name in LESSONS[0], "breaking/06-bench.ipynb":
            host.sent.clear()
            page.goto(site + _html(name))
            live(page)
            print(f"{name}: {sum(size for _, size in host.sent) / 1e6:.2f} MB more to download")


def _keys(browser, site):
    with visitor(browser, site) as page:
        page.goto(site)
        wait_until_kept(live(page))
        for name in LESSONS[:4]:
            lab.open_folds(turn_to(page, site + _html(name)))
            print(f"{name}: a key takes {median(key_delays(page, TYPING)):.0f} ms")
        workbench.settle(
            turn_to(page, site + "coach/01-missions.html?mission=" + workbench.MISSIONS[12].id)
        )
        workbench.keys(page, "Enter")
        page.evaluate(TIME_THE_KEYS)
        workbench.solve_by_keyboard(page, workbench.puzzle_of(13), pause=150)
        for kind, delays in page.evaluate("delays").items():
            slow = quantiles(delays, n=20)[-1]
            print(
                f"mission 13, each {kind}: median {median(delays):.0f} ms, 95th percentile {slow:.0f} ms"
            )


def _megabytes():
    """Give the memory of the process that runs the site's pages and Python. The rest are Chromium's."""
    renderers = started_with("--type=renderer")
    return max(process.memory_full_info().pss for process in renderers) / 2**20


def _every_page(browser, site):
    with visitor(browser, site) as page:
        page.goto(site)
        wait_until_kept(live(page))
        seconds = {}
        for lesson in EVERY_PAGE.values():
            seconds[lesson.id] = _seconds(partial(turn_to, page, site + page_name(lesson)))
            page.wait_for_timeout(500)
        slowest = max(seconds, key=seconds.get)
        print(
            f"every page: median {median(seconds.values()):.2f} s, {slowest} {seconds[slowest]:.2f} s"
        )
        page.get_by_role("button", name="The machine", exact=True).click()
        page.get_by_role("button", name="Search every kind").click()
        done = page.locator(".ktane-ranked:visible")
        print(f"the bench's first search: {_seconds(done.wait_for):.1f} s")


def _memory(host):
    """The site turns its own pages here, since Playwright has a browser keep all that it fetches."""
    files = dict(websites.built())
    [script] = [name for name in files if name.startswith("kit/page-")]
    pages = [f"/tour/{page_name(lesson)}" for lesson in EVERY_PAGE.values()]
    files[script] += (_TOUR % (json.dumps(pages), IS_LIVE)).encode()
    options = ["--headless", "--window-size=1366,768", "--remote-debugging-port=0", *lab.QUIET]
    options += ["--no-sandbox"] * (os.geteuid() == 0)
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [lab.CHROMIUM, *options, f"--user-data-dir={profile}", host.put("/tour/", files)]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
            sleep(5)
            seen = []
            while not host.times_asked("the-end"):
                seen.append(_megabytes())
                sleep(1)
            sleep(15)
            said = f"{seen[-1]:.0f} MB after every page, {max(seen):.0f} at most"
            print(f"memory: {said}, and {_megabytes():.0f} after a rest of 15 s")
            browser.terminate()


def beside_the_reading_view():
    with websites.hosting() as host:
        site = host.put("/", websites.built())
        # Each has a browser of its own, so that none counts another's memory.
        with lab.chromium() as browser:
            _download(browser, host, site)
        _memory(host)
        for measure in _every_page, _keys, _opening:
            with lab.chromium() as browser:
                measure(browser, site)
