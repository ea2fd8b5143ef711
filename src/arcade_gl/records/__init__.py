"""Scores, replays, and the ranking server and its client."""
