"""The process that checks one replay: its bytes come in, and a reason to refuse it goes out."""

import os
import sys

from arcade_gl.records.replay import Replay, ReplayError, verify

REFUSED = 3  # an exit status that Python itself doesn't use

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # pages, and a game on the same machine, come first
    try:
        verify(Replay.from_bytes(sys.stdin.buffer.read()))
    except ReplayError as error:
        sys.stdout.buffer.write(str(error).encode())
        sys.exit(REFUSED)
    except KeyboardInterrupt:
        sys.exit(130)
