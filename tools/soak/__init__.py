"""Plays seeded random games, and checks them as it goes: see docs/testing.md."""
