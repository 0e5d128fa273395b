import gc

# Tests build thousands of scenarios, and at the default the collector walks them all too often.
gc.set_threshold(100_000, 20, 100)
