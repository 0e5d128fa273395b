"""The war at sea [17]."""
