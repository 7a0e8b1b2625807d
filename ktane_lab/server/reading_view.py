"""Serve each notebook through Voila, with its panels running and its plumbing hidden."""

from pathlib import Path
from typing import Any

import jinja2
import nbformat
from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import to_os_path, url_escape, url_path_join
from tornado.web import HTTPError, authenticated
from traitlets.config import Config
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from ..catalogue.lessons import FIRST_NOTEBOOK
from ..errors import InputError
from ..files import in_words
from ..lessons.copying import original_of, restore
from ..shell.page import shell
from . import LAB_VIEW, READING_VIEW
from .in_the_shell import course_address, put_in_the_shell
from .kernels import LONGEST_CELL_SECONDS, LeftKernels, WithASpare

TEMPLATES = Path(__file__).with_name("templates")
_SAVED_OUTPUT = "saved-output"  # The tag of a cell that needs pandas or matplotlib.
_FRESH_COPY = "/ktane-lab/fresh-copy/"
_LEAVE = "/ktane-lab/leave/"
_PLAIN_PAGES = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATES), autoescape=True)


def _ways_out(handler: JupyterHandler, path: str) -> dict[str, str]:
    """Give the addresses that a page offers for this notebook, and the token to post to them."""

    def address(prefix: str) -> str:
        return str(url_path_join(handler.base_url, prefix, url_escape(path)))

    return {
        "lab": address(LAB_VIEW),
        "fresh_copy": address(_FRESH_COPY) if original_of(path) else "",
        "xsrf": handler.xsrf_token.decode(),
    }


class LessonHandler(TornadoVoilaHandler):  # type: ignore[misc]
    @property
    def kernel_manager(self) -> Any:
        return self.settings[__name__]

    def write_error(self, status_code: int, **_: Any) -> None:
        """Explain a notebook that is missing or damaged, in place of the server's bare error."""
        if not self.current_user:
            self.finish("Open the address that the server printed, with its token.")
            return
        path = self.path_args[0]
        root = course_address(self, path)
        self.finish(
            _PLAIN_PAGES.get_template("unreadable.html.j2").render(
                missing=status_code == 404,
                ways=_ways_out(self, path),
                shell=shell(None, [], root=root),
                home=root + FIRST_NOTEBOOK,
            )
        )


class FreshCopyHandler(JupyterHandler):
    auth_resource = "contents"

    @authenticated
    @authorized
    def post(self, path: str) -> None:
        root = Path(self.contents_manager.root_dir).resolve()
        copy, original = Path(to_os_path(path, str(root))), original_of(path)  # type: ignore[arg-type]
        if not original or not copy.resolve().is_relative_to(root):
            raise HTTPError(404)
        try:
            restore(copy, original)
        except (InputError, OSError) as error:
            said = in_words(error) if isinstance(error, OSError) else error
            raise HTTPError(403, "The fresh copy could not be written: %s", said) from error
        self.redirect(url_path_join(self.base_url, READING_VIEW, url_escape(path)), status=303)


class LeaveHandler(JupyterHandler):
    auth_resource = "kernels"

    def initialize(self, left: LeftKernels) -> None:
        self._left = left

    @authenticated
    @authorized
    async def post(self, kernel_id: str) -> None:
        self.set_status(204)
        self.finish()
        await self._left.end_when_quiet(kernel_id)


def _code_cells(notebook: Any) -> list[Any]:
    # Shift+Enter on the last cell adds an empty one.
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]


def use_saved_outputs(notebook: Any, original: Any) -> None:
    """Have each tagged cell show the output that the course saved for it, in place of being run.

    The outputs come from the `original`, since a learner's copy may have cleared or stale ones.
    If any code differs from the original's, every cell is run: the change may alter what a
    tagged cell shows, or need a name that it defines.
    """
    cells, originals = _code_cells(notebook), _code_cells(original)
    if [cell.source for cell in cells] != [cell.source for cell in originals]:
        return
    for cell, saved in zip(cells, originals, strict=True):
        if _SAVED_OUTPUT in saved.metadata.get("tags", ()):
            cell.metadata["tags"] = [*cell.metadata.get("tags", ()), "skip-execution"]
            # Voila clears every cell's outputs, so the template puts these back.
            cell.metadata["saved_outputs"] = saved.outputs


def _prepare(request: JupyterHandler, notebook: Any, cwd: str) -> None:
    root, path = request.contents_manager.root_dir, request.path_args[0]
    # In a checkout the page may be the original itself, which cannot vouch for its own outputs.
    if (original := original_of(path)) and original != Path(root, path).resolve():
        use_saved_outputs(notebook, nbformat.read(original, as_version=4))  # type: ignore[no-untyped-call]
    notebook.metadata["ways_out"] = _ways_out(request, path)
    first_line = "".join(cell.source for cell in notebook.cells[:1]).partition("\n")[0]
    if first_line.startswith("# "):
        notebook.metadata["title"] = first_line.removeprefix("# ")
    put_in_the_shell(notebook, request, path)
    # A spare kernel was started before anyone knew which notebook's folder it should be in.
    move_there = f"__import__('os').chdir({str(Path(root, cwd))!r})"
    cell = nbformat.v4.new_code_cell(move_there)  # type: ignore[no-untyped-call]
    cell.metadata["tags"] = ["remove-input"]
    notebook.cells.insert(0, cell)


def _without_the_network(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """Have Voila use the MathJax that it comes with."""
    return page_config | {"fullMathjaxUrl": None, "mathjaxConfig": None}


def serve_lessons(server: Any) -> None:
    left = LeftKernels(server.kernel_manager)
    exporting = {
        "template_file": "lesson.html.j2",
        "exclude_input_prompt": True,
        "exclude_output_prompt": True,
        # A function, since the exporter would copy a method's whole object.
        "filters": {"watch_kernel": lambda kernel_id: left.watch(kernel_id) or ""},  # type: ignore[func-returns-value]
    }
    running = {"timeout": LONGEST_CELL_SECONDS, "interrupt_on_timeout": True}
    settings = {
        "config": Config(VoilaExporter=Config(exporting), VoilaExecutor=Config(running)),
        "template_paths": [str(TEMPLATES), *collect_template_paths(["voila", "nbconvert"], "lab")],
        "voila_configuration": VoilaConfiguration(
            config=Config(),
            strip_sources=False,
            show_tracebacks=True,
            allow_template_override="NO",
            allow_theme_override="NO",  # The page has a switch of its own, which needs no reload.
            extension_denylist=["nbdime-jupyterlab"],
            prelaunch_hook=_prepare,
            page_config_hook=_without_the_network,
        ),
    }
    app = server.web_app
    app.settings[__name__] = WithASpare(server.kernel_manager, left)
    app.add_handlers(
        ".*$",
        [
            (url_path_join(server.base_url, READING_VIEW, "(.*)"), LessonHandler, settings),
            (url_path_join(server.base_url, _FRESH_COPY, "(.*)"), FreshCopyHandler),
            (url_path_join(server.base_url, _LEAVE, "(.*)"), LeaveHandler, {"left": left}),
        ],
    )
    # The first rule that fits is used, and Voila may have added its own for this address already.
    app.default_router.rules.insert(0, app.default_router.rules.pop(-2))
