"""Playing either module, as one value."""
