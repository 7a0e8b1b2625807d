"""Every cipher, step, lesson, mission and path, each with a fixed id."""
