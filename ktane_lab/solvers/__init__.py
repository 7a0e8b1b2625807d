"""What a solver or mistake finder holds, as one value, and what can be done to it.

The desks in `ui` only show this value, and call these functions on it.
"""
