"""A study in words, for the terminal and the report alike."""

from collections.abc import Iterator, Sequence

from redstrike.model.phrases import counted
from redstrike.model.sides import SIDE_NAMES, SIDES, Side
from redstrike.studies.games import FIGURES
from redstrike.studies.samples import OUTCOMES, Sample

NAMES: dict[Side, str] = {"nato": "NATO", "wp": "Pact"}
_MOST_CRASHES = 10


def heading(samples: Sequence[Sample]) -> str:
    """Who played, and how much."""
    design = samples[0].design
    seeds = sorted({game.seed for sample in samples for game in sample.games})
    games = counted(sum(len(sample.games) for sample in samples), "game")
    if len(seeds) > 1:
        games += f", seeds {seeds[0]} to {seeds[-1]}"
    elif seeds:
        games += f", seed {seeds[0]}"
    stop = f", to turn {design.turns}" if design.turns else ""
    return f"{games}{stop} ({', '.join(f'{NAMES[s]}: {design.agents[s]}' for s in SIDES)})"


def results(sample: Sample, baseline: Sample) -> Iterator[tuple[str, str]]:
    """What is counted, and how it came out."""
    for side in SIDES:
        levels = ", ".join(f"{n} {level}" for level, n in sample.levels(side).items() if n)
        told = f"{sample.outcomes[side]}, or {sample.win_rate(side)}" if sample.played else "0"
        yield OUTCOMES[side], f"{told}: {levels}" if levels else told
    if draws := sample.outcomes["draw"]:
        yield OUTCOMES["draw"], str(draws)
    if holocausts := sample.outcomes.get("defcon_1"):
        blame = ", ".join(f"{NAMES[side]} {sample.brought_on_defcon_1(side)}" for side in SIDES)
        yield OUTCOMES["defcon_1"], f"{holocausts}, brought on by {blame}"
    if stopped := sample.outcomes.get("stopped"):
        ahead = ", ".join(f"{NAMES[side]} {sample.ahead(side)}" for side in SIDES)
        yield OUTCOMES["stopped"], f"{stopped}, with no result; ahead on points: {ahead}"
    if sample.crashes:
        yield OUTCOMES["crashed"], f"{len(sample.crashes)}, left out of the rates and means"
    if sample.played:
        yield "Pact's lead", f"{sample.lead('wp')} points"
    if sample.played and sample is not baseline:
        for side in SIDES:
            yield f"{OUTCOMES[side]}, change", str(sample.win_difference(baseline, side))
        yield "Pact's lead, change", f"{sample.lead_difference(baseline, 'wp')} points"


def endings(sample: Sample) -> Iterator[tuple[str, int]]:
    """Each game is in one of them."""
    for side in SIDES:
        for level, count in reversed(sample.levels(side).items()):
            yield f"{NAMES[side]}: {level} victory", count
    yield "Draw", sample.outcomes["draw"]
    for side in SIDES:
        yield f"DEFCON 1, brought on by {SIDE_NAMES[side]}", sample.brought_on_defcon_1(side)
    for side in SIDES:
        yield f"Stopped, with {SIDE_NAMES[side]} ahead on points", sample.ahead(side)
    yield (
        "Stopped, level on points",
        sample.outcomes.get("stopped", 0) - sum(map(sample.ahead, SIDES)),
    )
    yield "Crashed", len(sample.crashes)


def in_text(samples: Sequence[Sample]) -> str:
    lines = [heading(samples)]
    for sample in samples:
        rows = list(results(sample, samples[0]))
        for figure in ("enemy_hexes_held", *(key for key in FIGURES if key.endswith("_lost"))):
            means = {side: sample.mean_at_end(figure, side) for side in SIDES}
            if any(means.values()):
                told = ", ".join(f"{NAMES[side]} {means[side]:.1f}" for side in SIDES)
                rows.append((FIGURES[figure], told))
        rows += [("House rule", rule) for rule in sample.variant.house_rules]
        lines += ["", sample.label, *(f"  {what:<21}{told}" for what, told in rows)]
        for game in sample.crashes[:_MOST_CRASHES]:
            lines += [f"  Seed {game.seed} crashed: {game.error}", f"    {sample.repeat(game)}"]
        if more := sample.crashes[_MOST_CRASHES:]:
            lines.append(f"  {len(more)} more crashed, the next with seed {more[0].seed}")
    against = f" Changes are from {samples[0].label}, seed by seed." if len(samples) > 1 else ""
    return "\n".join([*lines, "", f"Ranges are 95% confidence intervals.{against}"])
