"""Laser's campaign: five stages and five bosses. docs/laser.md describes it."""
