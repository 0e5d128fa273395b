"""How fast the referee is, and how well the Commander plays. See docs/performance.md."""
