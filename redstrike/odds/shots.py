"""The odds of one shot on the resolution track [15.7.3, 16.5, 16.6, 16.7, 17.3, 17.5]."""

from collections.abc import Iterator
from typing import Any

from attrs import evolve, frozen

from redstrike.engine.events import Modifier
from redstrike.engine.plain import to_plain
from redstrike.loading.own_charts import load_tables
from redstrike.model.air_events import Weapon
from redstrike.model.tables import Tables
from redstrike.odds import damage, given
from redstrike.odds.aiming import aim
from redstrike.odds.chances import distribution, tally
from redstrike.odds.reports import HitsReport, made_up, terms
from redstrike.rules.air.shots import Shot, row_of, rule_of, score
from redstrike.views.view import View

_WEAPONS: dict[str, Weapon] = {"air": "air-to-air", "naval": "anti-ship", "ground": "bombs"}


@frozen(kw_only=True)
class FireOdds(HitsReport):
    """A low roll is good, for the firer and for the target's ECM alike."""

    factor: int
    modifiers: tuple[Modifier, ...]
    ecm: int
    ecm_modifiers: tuple[Modifier, ...]

    def _lines(self) -> Iterator[str]:
        yield from terms("roll", self.modifiers)
        yield from terms("ECM roll", self.ecm_modifiers)
        yield from super()._lines()

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {
            "factor": self.factor,
            "modifiers": [*map(to_plain, self.modifiers)],
            "ecm": self.ecm,
            "ecm_modifiers": [*map(to_plain, self.ecm_modifiers)],
        }


def shot_of_numbers(
    factor: int,
    target: str,
    *,
    drm: int = 0,
    ecm: int = 0,
    ecm_drm: int = 0,
    data: given.Folder = None,
) -> FireOdds:
    """At an `air`, `naval` or `ground` target. A negative modifier helps whoever rolls."""
    kind = given.one_of("kind of target", target, _WEAPONS)
    factor, ecm, notes = given.whole("factor", factor, 0), given.whole("ecm", ecm, 0), []
    if kind == "ground" and ecm:
        ecm, notes = 0, ["a ground target makes no ECM roll, so its ECM is ignored [16.6]"]
    shot = _amended(Shot("nato", _WEAPONS[kind], "", "", "", "", factor, ecm=ecm), drm, ecm_drm)
    what = f"A shot at {'an' if kind == 'air' else 'a'} {kind} target"
    return _report(load_tables(data), shot, what, notes)


def shot_in_view(
    view: View,
    firer: str,
    target: str,
    *,
    weapon: str | None = None,
    over: str | None = None,
    close: bool = False,
    drm: int = 0,
    ecm_drm: int = 0,
) -> FireOdds:
    """One unit, ship or installation fires on another, or bombs a hex.

    `weapon` is a ship's. An aircraft that is fired on is `over` a hex, and `close` if it is
    attacking the firer.
    """
    state = given.position(view)
    shooter = given.piece(state, firer)
    quarry = given.enemy_or_hex(state, given.side_of(state, shooter), target)
    shot, notes = aim(state, shooter, quarry, weapon, over, close)
    id = quarry if isinstance(quarry, str) else quarry.id
    what = f"{shooter.id} on {id}, {shot.weapon}"
    report = _report(state.scenario.tables, _amended(shot, drm, ecm_drm), what, notes)
    hits, more = damage.taken(state, shooter, id, report.hits)
    return evolve(report, hits=hits, notes=(*report.notes, *more))


def _amended(shot: Shot, drm: int, ecm_drm: int) -> Shot:
    return shot._replace(
        modifiers=shot.modifiers + given.as_given("drm", drm, rule_of(shot)),
        ecm_modifiers=shot.ecm_modifiers + given.as_given("ecm_drm", ecm_drm, rule_of(shot)),
    )


def _report(tables: Tables, shot: Shot, what: str, notes: list[str]) -> FireOdds:
    scores = distribution(lambda: score(tables.resolution, shot))
    if shot.stealth > 1:
        notes.append(f"against stealth, the roll is multiplied by {shot.stealth} [30.11]")
    against = f" against ECM {shot.ecm}" if shot.ecm else ""
    return FireOdds(
        title=f"{what}: factor {shot.factor}{against} [{rule_of(shot)}]",
        factor=shot.factor,
        modifiers=shot.modifiers,
        ecm=shot.ecm,
        ecm_modifiers=shot.ecm_modifiers if shot.ecm else (),
        hits=tally((each.hits, chance) for each, chance in scores.items()),
        notes=tuple(notes),
        reconstructed=made_up(tables, resolution=[tables.resolution.rows[row_of(shot)].provenance]),
    )
