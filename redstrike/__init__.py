"""An unofficial referee for the wargame Red Strike. These names are the public ones."""

from redstrike import agents, odds
from redstrike.checks import validate
from redstrike.engine.decisions import Decision, IllegalOrder, Option, Status
from redstrike.engine.events import Event
from redstrike.engine.problems import DataError, Problem
from redstrike.game import Game
from redstrike.loading.scenarios import bundled_scenarios, load_scenario, vary
from redstrike.model.options import OPTIONS
from redstrike.model.results import Result
from redstrike.model.scenario import Scenario
from redstrike.playing import play
from redstrike.rules.air.orders import Build, Fly, Intercept, Launch, Patrol, Recon
from redstrike.rules.orders import Attack, Move, Rail, Reserve, Transport
from redstrike.rules.sea.orders import Land, Sail
from redstrike.rules.special_forces_orders import Raid, Scout
from redstrike.scripts.building import new_scenario, save_scenario
from redstrike.scripts.order_files import play_orders
from redstrike.studies import Study, simulate
from redstrike.umpire.house_rules import HouseRule
from redstrike.views.view import View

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
