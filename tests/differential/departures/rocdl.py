"""Where the ROCDL dialect differs from upstream on purpose."""

ROWS = []
