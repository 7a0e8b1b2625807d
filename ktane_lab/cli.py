"""Where an installed `ktane-lab` script, and `python -m ktane_lab.cli`, find the command."""

import sys

from .app.main import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
