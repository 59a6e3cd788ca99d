"""`python -m turnlog`."""

import sys

from turnlog.frontends.cli import main

if __name__ == "__main__":
    sys.exit(main())
