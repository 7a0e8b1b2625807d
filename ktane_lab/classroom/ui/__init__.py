"""What the teacher's panels share."""
