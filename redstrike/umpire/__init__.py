"""Changes to a game from outside its rules: an umpire's, and those of house rules."""
