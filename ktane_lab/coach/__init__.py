"""What a learner has done, and what they should do next."""
