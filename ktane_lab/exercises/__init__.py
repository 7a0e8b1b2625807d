"""Questions that check a reply, and the endless drills on each step."""
