"""Checks that every notebook of an installed `ktane_lab` runs, and that its results can be drawn."""

from contextlib import redirect_stdout
from io import StringIO

from panels import NOTEBOOKS, cell_values, saved

if __name__ == "__main__":
    for name in NOTEBOOKS:
        with redirect_stdout(StringIO()):
            values = cell_values(saved(name), name)
        # IPython's own formatter would only print an error in one of these.
        for value in values:
            for way in ("__repr__", "_repr_html_", "_repr_mimebundle_"):
                if hasattr(type(value), way):
                    getattr(type(value), way)(value)
    print(f"All {len(NOTEBOOKS)} notebooks run.")
