"""A cipher's grids and drawings, the stepper, and the playground."""
