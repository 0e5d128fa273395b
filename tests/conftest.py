import gc

# Tests build thousands of scenarios, and at the default the collector walks them all too often.
gc.set_threshold(100_000, 20, 100)


def pytest_addoption(parser):
    parser.addoption("--rule", help="run only the tests of this section of the rulebook")


def pytest_collection_modifyitems(config, items):
    if section := config.getoption("--rule"):
        items[:] = [each for each in items if section in _sections(each)]


def _sections(test):
    return [section for mark in test.iter_markers("rule") for section in mark.args]
