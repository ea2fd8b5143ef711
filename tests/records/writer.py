"""A game that does nothing but save runs, printing each score once the store has accepted it.

Arguments: the first score, how many to save, and optionally what happens at a file size limit
("fail", like a full disk, or "die", like a kill at that very byte) and the limit.
"""

import signal
import sys
from contextlib import suppress

from arcade_gl.errors import UserError
from arcade_gl.records.pending import Pending
from arcade_gl.records.store import Result, Store
from tests.records.toy import scoring

first, count, *limit = sys.argv[1:]
if limit:
    import resource

    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if limit[0] == "die" else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (int(limit[1]), int(limit[1])))
print("ready", flush=True)
sys.stdin.readline()
store = Store(wait_seconds=60)
for score in range(int(first), int(first) + int(count)):
    try:
        replay = scoring(1, seed=score)
        with suppress(OSError):
            Pending(store).keep(replay)
        store.enter(Result.of(f"p{score}", replay, score))
    except UserError as error:
        sys.exit(str(error))
    print(score, flush=True)
