"""Every cipher, step and lesson, each with a fixed id."""
