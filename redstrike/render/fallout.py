"""The markers of nuclear and chemical war, followed through a log. They are public [18]."""

from attrs import evolve

from redstrike.board.hexes import is_operational
from redstrike.engine.events import Event
from redstrike.model import nbc_events as told
from redstrike.model.escalation import Cloud, Escalation
from redstrike.model.events import PhaseBegan
from redstrike.model.scenario import Scenario
from redstrike.model.state import State
from redstrike.render.sketches import Sketch
from redstrike.render.tokens import Token, placed


class Fallout:
    """`escalation` has DEFCON, release, the strikes, the clouds' hexes and the ruins."""

    def __init__(self, scenario: Scenario) -> None:
        start = State.at_start(scenario)
        clouds = tuple(Cloud(each.hex) for each in start.escalation.clouds)
        self.escalation = evolve(start.escalation, clouds=clouds)
        self._struck_in = start.turn

    def follow(self, event: Event, sketch: Sketch) -> bool:
        """Whether the event changed anything."""
        now = self.escalation
        match event:
            case told.NuclearStrike():
                if is_operational(event.hex):  # no marker is left in a strategic hex
                    self.escalation = evolve(now, strikes=(*now.strikes, event.hex))
                    self._struck_in = event.turn
                sketch.mark("nuclear", event.side, event.hex, event.text)
            case PhaseBegan() if now.strikes and event.turn > self._struck_in:
                clouds = (*now.clouds, *map(Cloud, now.strikes))  # in the end stage [18.2.3]
                self.escalation = evolve(now, strikes=(), clouds=clouds)
            case told.FalloutMoved() if Cloud(event.hex) in now.clouds:
                left = list(now.clouds)
                left.remove(Cloud(event.hex))
                arrived = [Cloud(event.to)] if event.to else []
                self.escalation = evolve(now, clouds=(*left, *arrived))
            case told.FalloutSpread():
                self.escalation = evolve(now, clouds=(*now.clouds, Cloud(event.to)))
            case told.CityDestroyed():
                self.escalation = evolve(now, ruins=(*now.ruins, event.hex))
            case told.DefconChanged():
                self.escalation = evolve(now, defcon=event.level)
            case told.ReleaseDecided(granted=True):
                self.escalation = evolve(now, released=(*now.released, event.side))
            case told.ChemicalAttack():
                sketch.mark("chemical", event.side, event.hex, event.text)
        return self.escalation is not now


def markers(escalation: Escalation) -> dict[str, Token]:
    """Each fills its hex, so that it shows around the counters there."""
    kinds = {
        "ruins": (escalation.ruins, "A destroyed city"),
        "contamination": ([cloud.hex for cloud in escalation.clouds], "Contamination"),
        "ground-zero": (escalation.strikes, "A nuclear strike this turn"),
    }
    return {
        f"{kind} {hex}": Token(kind, "blight", hex, placed(hex, (0, 0), 1), "", about)
        for kind, (hexes, about) in kinds.items()
        for hex in hexes
    }
