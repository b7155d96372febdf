"""What follows translation on request: legalise, link, optimise, and make assembly or a binary."""

from .build import build_output

__all__ = ["build_output"]
