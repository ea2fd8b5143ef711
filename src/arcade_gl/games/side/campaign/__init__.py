"""Side Shot's campaign: three stages, for one or two ships."""
