"""The button in JupyterLab's toolbar that leads back to the reading view."""

from typing import Any
from urllib.parse import unquote, urlsplit

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_escape, url_path_join
from tornado.web import authenticated

from ..catalogue.lessons import FIRST_NOTEBOOK
from . import READING_VIEW
from .in_the_shell import course_address, lesson_copied_to

_WAY_BACK = "/ktane-lab/read"


class WayBackHandler(JupyterHandler):
    @authenticated
    def get(self) -> None:
        """Go to the notebook that JupyterLab has in front, which its own address names.

        The reading view runs a notebook, so one that is not the course's leads to the start page.
        """
        came_from = urlsplit(self.request.headers.get("Referer", "")).path
        path = unquote(came_from.partition("/tree/")[2])
        if lesson_copied_to(path):
            self.redirect(url_path_join(self.base_url, READING_VIEW, url_escape(path)))
        else:
            self.redirect(course_address(self, path) + FIRST_NOTEBOOK)


def offer_the_way_back(server: Any) -> None:
    """Add the button to JupyterLab's default settings, for this server alone. No file is written."""
    address = url_path_join(server.base_url, _WAY_BACK)
    button = {
        "name": "reading-view",
        "label": "Back to the reading view",
        "caption": "Save this notebook, and open it in the reading view",
        "rank": 101,  # just after the toolbar's gap
        "command": "apputils:run-all-enabled",
        "args": {
            "commands": ["docmanager:save", "help:open"],
            "args": {"url": address, "newBrowserTab": True},
        },
    }
    server.web_app.add_handlers(".*$", [(address, WayBackHandler)])
    for lab in server.extension_manager.extension_apps.get("jupyterlab", ()):
        options = (route[2] for route in lab.handlers if len(route) > 2)
        # All of its handlers of settings share the one dictionary.
        overrides: Any = next((each["overrides"] for each in options if "overrides" in each), {})
        panel = overrides.setdefault("@jupyterlab/notebook-extension:panel", {})
        panel.setdefault("toolbar", []).append(button)
