"""Homework: setting it, doing it and marking it, with no server and no accounts."""
