"""Two house rules: mud that hinders every attack, and a victory for NATO if it holds on."""

import redstrike as rs


def mud(umpire, battle):
    umpire.shift(-1, "mud")


def hold_on(umpire, hex, until):
    if umpire.view.turn == until and umpire.view.control(hex) == "nato":
        umpire.end_game("nato", f"{hex} has held for {until} turns")


rules = [
    rs.HouseRule("mud", "odds", mud),
    rs.HouseRule("hold-on", "turn-end", hold_on, hex="0401", until=2),
]
game = rs.Game("crossing-swords", seed=1, house_rules=rules)
game.listen(lambda battle: print(battle.hex, *battle.odds.shifts, sep=", "), "battle-resolved")
print(rs.play(game))
