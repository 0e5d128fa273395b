"""Operation Canuck."""
