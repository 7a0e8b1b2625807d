"""Edgework: the value, and reading it as people write it."""

from .edgework import Bomb

__all__ = ["Bomb"]
