"""What games share, parted so that rules and pilots load no graphics: `rules`, `pilot`, `view`."""
