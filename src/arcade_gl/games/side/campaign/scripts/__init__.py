"""Every stage, enemy and pattern of the campaign. See docs/scripts.md."""
