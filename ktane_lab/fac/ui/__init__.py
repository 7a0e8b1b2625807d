"""Forget Any Color's face, its working as tables, and its printed sheet."""
