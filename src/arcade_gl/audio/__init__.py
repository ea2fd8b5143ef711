"""Synthesised sound and its playback."""
