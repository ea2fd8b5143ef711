"""The window, the fixed-tick loop, controls, screens and settings."""
