"""An assistant for the Battalion Combat Series."""
