"""A pytest plugin for `make mutate`: each test starts with the mutated modules' caches empty.

mutmut forks from a process that has run the tests. A result cached there would hide a mutant,
and would hide from mutmut which tests reach the code behind the cache.
"""

from importlib import import_module

from mutmut.configuration import config

MUTATED = [path.removesuffix(".py").replace("/", ".") for path in config().only_mutate]


def pytest_runtest_setup() -> None:
    for module in MUTATED:
        for value in vars(import_module(module)).values():
            if hasattr(value, "cache_clear") and value.__module__ == module:
                value.cache_clear()
