"""Supply points: how many this turn may have, who may spend them, and what one is worth."""

from typing import Literal, NamedTuple, TypeAlias

from redstrike.model.sides import Side
from redstrike.views.view import View

Arm: TypeAlias = Literal["air", "sea"]

A_SUPPLY_POINT = 0.08  # in hits, when there are just enough for a hasty battle by each unit
CHEAPEST, DEAREST = 0.25, 3.0  # as multiples of that
SOONER = 1.6  # times an even share of the stock, since a blow struck early pays for longer
A_UNITS_NEED = 2.5  # points a turn: a little more than one hasty battle
OVERDRAWN = 4  # the rise in price, for spending as much again as the turn's allowance
CONVOYS_ARRIVING = 0.6
# The most that each arm takes of the allowance, where there is an army to take the rest.
SHARES: dict[Arm, float] = {"air": 0.35, "sea": 0.1}
AN_ARMY = 10  # assault units. A smaller force leaves more to the others
KEPT_FOR_BATTLES = 1.0  # points for each assault unit, that aircraft leave alone


def _at_sea(view: View, side: Side) -> float:
    """What convoys may yet bring [17.8]."""
    scenario, gone = view.scenario, {*view.sea.sunk, *view.sea.unloaded}
    return CONVOYS_ARRIVING * sum(
        scenario.supply_of(cargo.supply, cargo.supply_with_cards)
        for id, entry in scenario.naval_setup.items()
        if (cargo := entry.cargo) and id not in gone and scenario.naval_units[id].side == side
    )


def allowance(view: View, side: Side, stock: float) -> float:
    """A turn's income, and its share of what is in store or at sea."""
    turns, steady = view.scenario.turns - max(1, view.turn) + 1, min(stock, view.income[side])
    coming = _at_sea(view, side) if turns > 1 else 0
    return min(stock, steady + (SOONER * (stock - steady) + coming) / turns)


class _Accounts(NamedTuple):
    stock: int
    allowance: float
    troops: int


class Budget:
    """One turn's. It is drawn up at the first question, which comes after the supply phase."""

    def __init__(self, side: Side) -> None:
        self._side = side
        self._accounts: _Accounts | None = None
        self._spent: dict[Arm, float] = dict.fromkeys(SHARES, 0)

    def _opened(self, view: View) -> _Accounts:
        if self._accounts is None:
            stock = view.supply_points[self._side]
            troops = sum(unit.counter.role == "assault" for unit in view.units(self._side))
            self._accounts = _Accounts(stock, allowance(view, self._side, stock), troops)
        return self._accounts

    def price(self, view: View) -> float:
        """Points are dear when the allowance is small beside the need, and once it is spent."""
        stock, allowed, troops = self._opened(view)
        scarcity = min(DEAREST, max(CHEAPEST, A_UNITS_NEED * troops / max(1, allowed)))
        overdraft = max(0, stock - view.supply_points[self._side] - allowed) / max(1, allowed)
        return A_SUPPLY_POINT * scarcity * (1 + OVERDRAWN * overdraft)

    def allows(self, view: View, arm: Arm) -> bool:
        """Whether the arm may fly another mission that no battle calls for."""
        stock, allowed, troops = self._opened(view)
        share = 1 - (1 - SHARES[arm]) * min(1, troops / AN_ARMY)
        within_share = self._spent[arm] < share * (allowed if troops else stock)
        return within_share and view.supply_points[self._side] > KEPT_FOR_BATTLES * troops

    def spend(self, arm: Arm, points: float) -> None:
        self._spent[arm] += points
