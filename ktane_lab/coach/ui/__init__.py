"""The missions, the guided solve, the flashcards and What next."""
