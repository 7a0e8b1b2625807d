"""The Jupyter server extension: the reading view, and saving panels as stills."""

from typing import Any

READING_VIEW, LAB_VIEW = "/voila/render/", "/lab/tree/"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    add_to(server)


def add_to(server: Any) -> None:
    """Give a Jupyter server all that the course needs, unless it has it already."""
    from .reading_view import serve_lessons  # It loads Voila, which is slow.
    from .way_back import offer_the_way_back

    if not server.web_app.settings.get(__name__):
        server.web_app.settings[__name__] = True
        server.contents_manager.register_pre_save_hook(keep_stills)
        serve_lessons(server)
        offer_the_way_back(server)


def keep_stills(model: dict[str, Any], **_: object) -> None:
    """Drop the live half of every widget that also has a still view. It is a `pre_save_hook`.

    A live panel dies with its kernel. If a saved notebook still points to it, JupyterLab shows
    "model not found" at the next visit.
    """
    notebook = model.get("content")
    if model.get("type") != "notebook" or not notebook:
        return
    if "widgets" in notebook["metadata"]:  # The user has chosen to save the widgets themselves.
        return
    for cell in notebook["cells"]:
        for output in cell.get("outputs", ()):
            if "text/html" in output.get("data", ()):
                output["data"].pop(WIDGET_VIEW, None)
