"""What is worked out from maps alone, shared by the scenarios that have the same ones."""

from functools import lru_cache

from redstrike.board.board import Area, Board
from redstrike.board.chart import Chart
from redstrike.board.sky import Sky
from redstrike.board.strategic import StrategicChart
from redstrike.board.theatre import Theatre
from redstrike.engine.keyed import Keyed
from redstrike.model.going import Going
from redstrike.model.tables import TerrainEffects

_REMEMBERED = 64  # enough for every bundled scenario: going round more than this finds none


@lru_cache(_REMEMBERED)
def board_of(chart: Keyed[Chart], area: Area | None) -> Board:
    return Board(chart.value, area)


@lru_cache(_REMEMBERED)
def sky_over(board: Board) -> Sky:
    return Sky(board)


@lru_cache(_REMEMBERED)
def theatre_of(board: Board, strategic: Keyed[StrategicChart | None]) -> Theatre:
    return Theatre(board, strategic.value)


@lru_cache(_REMEMBERED)
def going_on(board: Board, tec: Keyed[TerrainEffects]) -> Going:
    return Going(board, tec.value)
