"""The Jupyter server extension: the reading view, and saving panels as stills."""

from typing import Any

READING_VIEW, LAB_VIEW = "/voila/render/", "/lab/tree/"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    add_to(server)


def add_to(server: Any) -> None:
    """Give a Jupyter server all that the course needs, unless it has it already."""
    from .reading_view import (
        serve_lessons,  # It brings in Voila, which copying the course need not.
    )
    from .save_hook import keep_stills

    if not server.web_app.settings.get(__name__):
        server.web_app.settings[__name__] = True
        server.contents_manager.register_pre_save_hook(keep_stills)
        serve_lessons(server)
