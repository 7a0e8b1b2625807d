"""Edgework and lists of modules, as people type and say them."""
