"""Set up a position, and ask about it."""

import redstrike as rs

game = rs.Game("crossing-swords", seed=1)
game.run_to("first-initiative")
game.umpire.place("SU-79GTD", "0406")
game.umpire.set_hits("US-11ACR", 1)

view = game.view("wp")
print("SU-39GMRD can reach", len(view.reach("SU-39GMRD")), "hexes")
print("SU-79GTD draws its supply through", *view.supply_path("SU-79GTD"))
print("It can't drive on:", game.why_illegal("move SU-79GTD 0405"))

game.run_to("first-combat")
print("0405 can be attacked by", *(unit.id for unit in game.view("wp").attackers("0405")))
