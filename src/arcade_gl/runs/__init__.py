"""Playing, recording and checking runs, with no picture or sound."""
