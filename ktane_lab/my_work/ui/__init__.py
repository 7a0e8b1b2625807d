"""Downloading, uploading and resetting the record."""
