"""Special registers."""
