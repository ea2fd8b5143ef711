"""Polar Star's campaign: four approaches, and four fortresses that fight back."""
