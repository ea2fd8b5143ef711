"""The ranking server. It needs the `server` extra."""
