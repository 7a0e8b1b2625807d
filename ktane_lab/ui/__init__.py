"""Markup, style, panels, files in and out, and jobs. Nothing here knows a game or a cipher."""
