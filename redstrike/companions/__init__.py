"""Other games on the same engine, which `import redstrike` does not load."""
