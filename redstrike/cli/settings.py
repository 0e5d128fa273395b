"""The flag `--set KEY=VALUE`, and the variants of a scenario that it makes."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import yaml
from attrs import evolve

from redstrike.cli.output import BadInput
from redstrike.engine.documents import Items, Node, fold, parse_document
from redstrike.engine.problems import DataError, Problems
from redstrike.loading.scenarios import vary
from redstrike.model.scenario import Scenario
from redstrike.studies.design import check_count

_LEAD = "values: ["


class Setting(NamedTuple):
    """`text` is the value as it was typed."""

    key: str
    text: str
    value: Node

    def __str__(self) -> str:
        return f"{self.key}={self.text}"


def combinations(flags: Sequence[str], scenarios: int) -> list[tuple[Setting, ...]]:
    """A value for each key, in every way. A key that comes again has more values."""
    by_key: dict[str, list[Setting]] = {}
    for flag in flags:
        settings = _settings(flag)
        by_key.setdefault(fold(settings[0].key), []).extend(settings)
    for key, other in product(by_key, repeat=2):
        if other.startswith(f"{key}."):
            raise BadInput(f"--set {key} and --set {other} overlap: give only one of them")
    check_count(scenarios * math.prod(map(len, by_key.values())))
    return list(product(*by_key.values()))


def _settings(flag: str) -> list[Setting]:
    """The values are YAML, with commas between them."""
    written, _, values = flag.partition("=")
    keys = [key.strip() for key in written.split(".")]
    if not all(keys) or not values.strip(", "):
        raise BadInput(f"--set {flag}: write KEY=VALUE, as in sides.wp.supply=20")
    document, problems = f"{_LEAD}{values}]", Problems("--set")
    tree = parse_document(document.encode(errors="replace"), "--set", problems)
    if problems.found or not tree or list(tree) != ["values"]:
        advice = "put text in quotes, a list in [ ] and a group of keys in { }"
        raise BadInput(f"--set {flag}: can't read the value; {advice}")
    parsed = tree["values"]
    assert isinstance(parsed, Items)
    marked: Any = yaml.compose(document, yaml.BaseLoader)  # it knows where each value was typed
    nodes = marked.value[0][1].value
    texts = (document[node.start_mark.index : node.end_mark.index] for node in nodes)
    return [Setting(".".join(keys), *each) for each in zip(texts, parsed, strict=True)]


def varied(scenario: Scenario, settings: Sequence[Setting]) -> Scenario:
    changes: dict[str, Any] = {}
    for setting in settings:
        *parents, key = map(fold, setting.key.split("."))
        section = changes
        for parent in parents:
            section = section.setdefault(parent, {})
        section[key] = setting.value
    try:
        return vary(scenario, **changes) if changes else scenario
    except DataError as error:
        where = f"{scenario.name} with --set {' '.join(map(str, settings))}"
        raise DataError(evolve(each, file=where, line=None) for each in error.problems) from None
