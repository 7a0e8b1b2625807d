"""A different set of questions for each pupil of a class."""
