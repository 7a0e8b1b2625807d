"""The ipywidgets panels."""
