"""The question box, and the panels that hold one."""
