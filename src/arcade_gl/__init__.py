"""Neon shoot-'em-ups, and the SIMD core that runs them."""

__version__ = "0.1.0"
