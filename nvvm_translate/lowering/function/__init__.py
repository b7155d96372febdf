"""From the statements of a function or an initialiser to its text."""
