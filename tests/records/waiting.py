import time


def until(condition):
    """Waits for another thread or process to make something true, and returns it."""
    give_up = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.005)
    return result
