"""The missions, the guided solve, the flashcards and Practise."""
