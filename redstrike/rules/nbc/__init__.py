"""Nuclear and chemical war [18]."""
