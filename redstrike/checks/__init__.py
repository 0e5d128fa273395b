"""Checking files, with the warnings that need the rules."""

from redstrike.loading.validation import validate

__all__ = ["validate"]
