"""The one place to solve by hand: missions, the guided solve, whole puzzles and play."""
