"""What the game's log says, as tables."""
