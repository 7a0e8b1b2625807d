"""The solvers, the mistake finders, and the sheets for a live bomb."""
