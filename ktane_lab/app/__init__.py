"""The `ktane-lab` command and the launcher."""
