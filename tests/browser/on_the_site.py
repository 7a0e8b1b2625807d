"""Visiting the website in a browser."""

from contextlib import contextmanager, suppress

from playwright.sync_api import Error

import lab
from at_the_workbench import LAPTOP

IS_LIVE = """document.querySelector('#kl-page') && document.readyState != 'loading'
    && !document.querySelector('#kl-plan, .kl-starting, [data-left]')"""
_FOLLOW_A_LINK = """(address) => {
    const link = Object.assign(document.createElement('a'), { href: address });
    link.dataset.left = '';
    document.body.append(link);
    link.click();
}"""
_KEPT_OFFLINE = """async (word) => {
    await navigator.serviceWorker.ready;
    for (;;) {
        const copies = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        const kept = (await Promise.all(copies.map((copy) => copy.keys()))).flat();
        if (navigator.serviceWorker.controller && kept.some(({ url }) => url.includes(word))) return;
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
}"""


def live(page):
    page.wait_for_function(IS_LIVE, polling=20)
    return page


def turn_to(page, address):
    """Go to another page by a link."""
    page.evaluate(_FOLLOW_A_LINK, address)
    return live(page)


def wait_until_kept(page, word="index.html"):
    page.evaluate(_KEPT_OFFLINE, word)


def forget_python(page):
    """Leave as if the browser had been closed: no Python is left, nor any file in its usual cache."""
    page.goto("about:blank")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    browser = page.context.browser.new_browser_cdp_session()
    while workers := [
        target
        for target in browser.send("Target.getTargets")["targetInfos"]
        if target["type"] == "shared_worker"
    ]:
        for worker in workers:
            with suppress(Error):  # It has just ended by itself.
                browser.send("Target.closeTarget", {"targetId": worker["targetId"]})
        page.wait_for_timeout(200)


@contextmanager
def visitor(browser, site, **options):
    """Give a tab of a new profile. It may meet no error, and ask nothing of any other host."""
    with browser.new_context(**(options or LAPTOP)) as context, watched(context, site):
        yield context.new_page()


@contextmanager
def watched(context, site):
    errors, asked = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            errors.append(message.text)

    context.set_default_timeout(lab.PATIENCE)
    context.on("console", note)
    context.on("weberror", lambda error: errors.append(error.error.stack))
    context.on("request", lambda request: asked.append(request.url))
    yield
    assert not errors, errors
    host = "/".join(site.split("/")[:3])
    elsewhere = [url for url in asked if not url.startswith((host, "data:", "blob:"))]
    assert not elsewhere, elsewhere
