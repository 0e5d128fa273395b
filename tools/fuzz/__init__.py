"""Feeds the referee damaged input. Each must give a result or a located error, and quickly."""
