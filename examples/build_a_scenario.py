"""Build a scenario in Python, have it checked, and write it out as YAML."""

import redstrike as rs

brigades = {f"US-3AD-{number}": hex for number, hex in enumerate(["0504", "0404", "0304"], 1)}
bridge = {"count": "hexes", "side": "wp", "where": "0403"}

scenario = rs.new_scenario(
    name="the-bridge",
    turns=2,
    map="training-ground",
    oob=["ground-types", "us-army", "soviet-army"],
    sides={"nato": {"supply": 8}, "wp": {"supply": 16}},
    setup={**brigades, "SU-79GTD": "0407", "SU-39GMRD": {"turn": 3, "hex": "0412"}},
    victory={
        "standard": False,
        "awards": {
            "bridge": {"side": "wp", "points": 10, "when": bridge},
            "delay": {"side": "nato", "points": 5},
        },
    },
)
for warning in rs.validate(scenario):
    print(warning)

mended = rs.vary(scenario, setup={"SU-39GMRD": {"turn": 2}})
rs.save_scenario(mended, "the-bridge.yaml")
print("Problems left in the-bridge.yaml:", len(rs.validate("the-bridge.yaml")))
