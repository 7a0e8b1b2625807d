"""Running a lesson, and dealing its parts onto slides."""
