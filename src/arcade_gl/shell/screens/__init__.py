"""The screens that the player moves between."""
