"""From one op to its template."""
