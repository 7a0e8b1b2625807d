"""Downloading, uploading and resetting the record, and telling one browser tab from another."""
