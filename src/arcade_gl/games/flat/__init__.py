"""What the two-dimensional games share."""
