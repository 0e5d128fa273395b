"""An unofficial referee for the wargame Red Strike. These names are the public ones."""

from importlib import import_module
from typing import TYPE_CHECKING

from redstrike.engine.decisions import Decision, IllegalOrder, Option, Status
from redstrike.engine.events import Event
from redstrike.engine.problems import DataError, Problem
from redstrike.game import Game
from redstrike.loading.scenarios import bundled_scenarios, load_scenario, vary
from redstrike.model.options import OPTIONS
from redstrike.model.results import Result
from redstrike.model.scenario import Scenario
from redstrike.rules.air.orders import Build, Fly, Intercept, Launch, Patrol, Recon
from redstrike.rules.orders import Attack, Move, Rail, Reserve, Transport
from redstrike.rules.sea.orders import Land, Sail
from redstrike.rules.special_forces_orders import Raid, Scout
from redstrike.umpire.house_rules import HouseRule
from redstrike.views.view import View

if TYPE_CHECKING:
    from redstrike import agents, odds
    from redstrike.checks import validate
    from redstrike.playing import play
    from redstrike.scripts.building import new_scenario, save_scenario
    from redstrike.scripts.order_files import play_orders
    from redstrike.studies import Study, simulate
else:
    # A third of the library, which a program that only referees need not wait for.
    _ON_FIRST_USE = {
        "agents": "agents",
        "odds": "odds",
        "validate": "checks",
        "play": "playing",
        "new_scenario": "scripts.building",
        "save_scenario": "scripts.building",
        "play_orders": "scripts.order_files",
        "Study": "studies",
        "simulate": "studies",
    }

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'redstrike' has no attribute {name!r}")
        module = import_module(f"redstrike.{_ON_FIRST_USE[name]}")
        globals()[name] = module if name == _ON_FIRST_USE[name] else getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_ON_FIRST_USE})


__all__ = [
    "OPTIONS",
    "Attack",
    "Build",
    "DataError",
    "Decision",
    "Event",
    "Fly",
    "Game",
    "HouseRule",
    "IllegalOrder",
    "Intercept",
    "Land",
    "Launch",
    "Move",
    "Option",
    "Patrol",
    "Problem",
    "Raid",
    "Rail",
    "Recon",
    "Reserve",
    "Result",
    "Sail",
    "Scenario",
    "Scout",
    "Status",
    "Study",
    "Transport",
    "View",
    "agents",
    "bundled_scenarios",
    "load_scenario",
    "new_scenario",
    "odds",
    "play",
    "play_orders",
    "save_scenario",
    "simulate",
    "validate",
    "vary",
]
