"""A person playing at the prompt."""
