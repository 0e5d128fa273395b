"""Does the Pact win Crossing Swords more often with more supply, or with another division?"""

import sys

import redstrike as rs

GAMES = int(sys.argv[1]) if len(sys.argv) > 1 else 20

as_shipped = rs.load_scenario("crossing-swords")
variants = {
    "as shipped": as_shipped,
    "more supply": rs.vary(as_shipped, sides={"wp": {"supply": 60}}),
    "a fifth division": rs.vary(
        as_shipped, setup={"SU-9TD": {"turn": 2, "hex": "0412", "edge": "east"}}
    ),
}

study = rs.simulate(variants, GAMES)
for label in study.labels:
    print(f"{label}: the Pact wins {study[label].win_rate('wp')}")
