"""Drives real JupyterLab in Chromium, started the way a learner starts it."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
TOKEN = "local-test"
PATIENCE = 120_000  # ms; a kernel's start is slow on a busy machine
PAST_A_DOUBLE_CLICK = 500  # ms; a button that is pressed again sooner acts only once
expect.set_options(timeout=60_000)

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
_SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},  # Keeps every cell in the page.
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
_CLOSE = """async () => {
    const panel = jupyterapp.shell.currentWidget;
    await panel.sessionContext.shutdown();
    panel.dispose();
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@contextmanager
def jupyterlab(home, command=(sys.executable, "-m", "ktane_lab.cli")):
    """Runs the kit's command with the course in `home`/course, and gives the server's address."""
    for name, settings in _SETTINGS.items():
        file = home / "settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(settings))
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = [
        "--no-browser",
        f"--port={port}",
        "--ip=127.0.0.1",
        f"--IdentityProvider.token={TOKEN}",
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
    ]
    private = {
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "KTANE_LAB_WORK": "",  # The kernels keep their work in the course, as a learner's do.
    }
    address = f"http://127.0.0.1:{port}"
    with (home / "server.log").open("w") as log:
        arguments = [*command, str(home / "course"), *options]
        server = subprocess.Popen(
            arguments, env=os.environ | private, stdout=log, stderr=log, cwd=home
        )
    try:
        for _ in range(600):
            assert server.poll() is None, (home / "server.log").read_text()
            with suppress(OSError):
                api(address, "status")
                break
            time.sleep(0.2)
        yield address
    finally:
        with suppress(OSError):
            api(address, "shutdown", "POST")
        server.wait(60)


def api(address, path, method="GET"):
    request = urllib.request.Request(f"{address}/api/{path}?token={TOKEN}", method=method)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
        request, timeout=30
    ) as reply:
        return json.loads(reply.read() or "null")


@contextmanager
def notebook(browser, address, name, run=True):
    """Opens one notebook. The page is kept for the next, as JupyterLab is slow to load."""
    pages = [
        page
        for context in browser.contexts
        for page in context.pages
        if page.url.startswith(address)
    ]
    page = pages[0] if pages else browser.new_page(viewport={"width": 1300, "height": 1000})
    if not pages:
        page.set_default_timeout(PATIENCE)
        page.goto(f"{address}/lab?reset&token={TOKEN}")
        page.wait_for_function("window.jupyterapp")
        page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
    try:
        command(page, "docmanager:open", path=name)
        page.wait_for_function(
            f"{_KERNEL}?.connectionStatus == 'connected' && {_KERNEL}.status == 'idle'"
        )
        if run:
            command(page, "notebook:run-all-cells")
        yield page
    finally:
        page.evaluate(_CLOSE)


@contextmanager
def lesson(browser, address, name, **options):
    """Opens one notebook in the reading view. It may ask nothing of any other server."""
    page = browser.new_page(**{"viewport": {"width": 800, "height": 900}} | options)
    page.set_default_timeout(PATIENCE)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    try:
        page.goto(f"{address}/voila/render/{name}{'&' if '?' in name else '?'}token={TOKEN}")
        page.locator("h1:visible").first.wait_for()
        yield page
        assert [url for url in asked if not url.startswith((address, "data:", "blob:"))] == []
    finally:
        page.goto("about:blank")
        page.context.close()


def command(page, name, **arguments):
    page.evaluate(
        "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }",
        [name, arguments],
    )


def box(scope, name):
    return scope.locator(f".ktane-box-{name}").locator("input, textarea, select").first


def open_folds(page):
    """Opens each of a lesson's folded sections that its path shows."""
    while (closed := page.locator(".kl-fold:not([open]) > summary:visible")).count():
        closed.first.click()


def unfold(scope, title):
    scope.locator(".jupyter-widget-Collapse-header", has_text=title).first.click()
