"""What the notebooks are built from, and the learner's copy of them."""
