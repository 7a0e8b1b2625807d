"""The pupil's panel, the teacher's panels, and the report."""
