redstrike: scenario
format: 1
name: birds-and-wolves
title: Birds and Wolves
kind: exercise
briefing: >-
  An exercise in the battle of the Atlantic. One convoy is in mid-ocean with a brigade for Zeebrugge,
  and another is leaving America with supplies for Brest. Each must lie at its port by the end of
  turn 4 to unload in turn 5. Soviet submarines wait on their routes, and bombers fly from the Kola
  Peninsula and beyond. NATO's carrier can cover the convoys, or score by standing in the Norwegian
  Sea (N17, N18, O17, O18), within reach of the Backfires. Either side may seek nuclear release,
  at a price in world opinion.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the title, the length and the subject. The place, forces, supply and points are
    model-made, with real units of 1989.

turns: 5
initiative: wp
map: central-europe
area: {south_west: 1600, north_east: 2310}
strategic_map: north-atlantic
oob:
  - ground-types
  - marines
  - aircraft-types
  - us-naval-aviation
  - european-naval-aviation
  - pact-naval-aviation
  - ship-classes
  - us-navy
  - royal-navy
  - soviet-navy

escalation: {nuclear: true}

sides:
  nato: {supply: 12, income: 12}
  wp: {supply: 10, income: 8}

victory:
  standard: false
  awards:
    delivered:
      {text: convoys unloaded, side: nato, points: 10, each: {count: convoys-arrived, side: nato}}
    convoys-sunk:
      {text: convoys sunk, side: wp, points: 8, each: {count: ships-sunk, side: nato, ship: convoy}}
    carrier-sunk:
      {text: carriers sunk, side: wp, points: 15, each: {count: ships-sunk, side: nato, ship: carrier}}
    norwegian-sea:
      text: The carrier is in the Norwegian Sea
      side: nato
      points: 6
      when: {count: ships, side: nato, ship: carrier, where: [N17, N18, O17, O18]}
    wp-sunk: {text: Pact naval units sunk, side: nato, points: 4, each: {count: ships-sunk, side: wp}}
    nato-sunk: {text: NATO naval units sunk, side: wp, points: 4, each: {count: ships-sunk, side: nato}}
    wp-hits: {text: hits on Pact ships afloat, side: nato, points: 1, each: {count: ship-hits, side: wp}}
    nato-hits: {text: hits on NATO ships afloat, side: wp, points: 1, each: {count: ship-hits, side: nato}}
    wp-air-losses:
      {text: Pact air units lost, side: nato, points: 3, each: {count: air-losses, side: wp}}
    nato-air-losses:
      {text: NATO air units lost, side: wp, points: 3, each: {count: air-losses, side: nato}}
    nato-opinion:
      {text: world opinion, side: nato, points: 3, each: {count: world-opinion, side: nato}}
    wp-opinion: {text: world opinion, side: wp, points: 3, each: {count: world-opinion, side: wp}}
  levels: {marginal: 1, tactical: 10, strategic: 20, total: 35}

setup:
  US-6MEB: {arrival: special, hex: 1905}

air_setup:
  US-VF41: US-CVN71
  US-VA35: US-CVN71
  US-VS24: US-CVN71
  US-VAW124: US-CVN71
  US-VP24: keflavik
  UK-42SQN: st-mawgan

  SU-924GMRAP: severomorsk-1
  SU-574MRAP: severomorsk-1
  SU-967ODRAP: severomorsk-3
  SU-79TBAP: kipelovo

naval_setup:
  NATO-C1: {hex: C8, cargo: {port: zeebrugge, troops: US-6MEB, supply: 30}}
  US-DD963: C8
  NATO-C2: {turn: 1, cargo: {port: brest, supply: 60}}
  US-FFG47: B4
  US-CVN71: I12
  US-CG47: I12
  US-CGN38: I12
  UK-F92: C13
  UK-S107: K14

  SU-SSGN1: G10
  SU-SSGN2: E12
  SU-SSN1: E7
  SU-SSN2: B12
  SU-SAG1: N17
  SU-SAG3: N17
