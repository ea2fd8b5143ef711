import sys

from arcade_gl.cli import main

if __name__ == "__main__":
    sys.exit(main())
