"""What surrounds every page: the bar, the contents, the folds and the way on.

It needs only jinja2, mistune and the catalogue, so a page can be served with no Jupyter behind it.
"""
