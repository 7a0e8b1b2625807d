"""Likely mistakes with a cipher whose key is known. A row is a sentence, and how to make it."""
