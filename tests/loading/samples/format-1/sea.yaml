# Every key of the war at sea, as format 1 has them.
redstrike: scenario
format: 1
turns: 2
initiative: wp
map: central-europe
area: {south_west: 3616, north_east: 4430}
airspace: {south_west: 2916, north_east: 5030}
strategic_map: ocean.yaml
sides:
  nato: {supply: 10, supply_sources: 3719}
  wp: {supply: 10, amphibious_transport: 2}
mines: {kattegat: 2}
types:
  rifles: {size: brigade, strength: 3, movement: 6}
units:
  RIFLES: {side: nato, type: rifles}
  GUARDS: {side: nato, type: rifles}
aircraft:
  hooked: {role: fighter, anti_air: 5, movement: 40, tailhook: true}
  radar: {role: early-warning, tailhook: true, finds_ships: true}
  patroller: {role: strike, movement: 90, anti_submarine: 5, finds_submarines: true}
air_units:
  FIGHTERS: {side: nato, type: hooked}
  EYES: {side: nato, type: radar}
  PATROL: {side: nato, type: patroller}
ship_classes:
  flat-top: {kind: carrier, movement: 60, hits: 5, deck: 1, ecm: 4}
  frigate: {kind: surface-group, movement: 50, hits: 3, anti_ship: 5, anti_ship_range: 4, shots: 8}
  boat: {kind: submarine, movement: 40, hits: 2, anti_submarine: 6, lays_mines: true}
  merchants: {kind: convoy, movement: 40, hits: 3}
naval_units:
  CARRIER: {side: nato, type: flat-top}
  CONSORT: {side: nato, type: frigate}
  CONVOY: {side: nato, type: merchants}
  RAIDER: {side: wp, type: frigate}
  WOLF: {side: wp, type: boat}
setup:
  RIFLES: {arrival: special, hex: 3719}
  GUARDS: 3820
air_setup:
  FIGHTERS: CARRIER
  EYES: CARRIER
  PATROL: cape-field
naval_setup:
  CARRIER: I16
  CONSORT: {hex: 3719, in_port: true, hits: 1}
  CONVOY: {turn: 1, cargo: {port: esbjerg, troops: RIFLES, supply: 30}}
  RAIDER: 4125
  WOLF: {turn: 2, hex: NORTH-BOX}
