"""The course as a static website. `kernel.py` and `browser/` run there, and the rest builds it."""
