"""A diagnosis, as it is shown."""
