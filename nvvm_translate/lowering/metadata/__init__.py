"""Metadata nodes: debug info, locations, loop hints, alias analysis and module flags."""
