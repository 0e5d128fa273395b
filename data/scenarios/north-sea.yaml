redstrike: scenario
format: 1
name: north-sea
title: North Sea
kind: exercise
briefing: >-
  An exercise in surface warfare, with no aircraft and no submarines. A Soviet squadron has rounded
  Norway, and NATO's groups sail to meet it. The Soviet missiles reach further, but only a ship that
  has been found can be fired on, and the side that finds the other first fires first. Ships in one
  hex screen each other. Each hit scores, and each unit sunk scores more.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the title, the length and the subject. The place, forces, supply and points are
    model-made, with real units of 1989.

turns: 1
initiative: wp
map: central-europe
area: {south_west: 3002, north_east: 4818}
oob: [ship-classes, us-navy, royal-navy, west-german-navy, dutch-navy, soviet-navy]

victory:
  standard: false
  awards:
    wp-sunk: {text: Pact naval units sunk, side: nato, points: 5, each: {count: ships-sunk, side: wp}}
    nato-sunk: {text: NATO naval units sunk, side: wp, points: 5, each: {count: ships-sunk, side: nato}}
    wp-hits: {text: hits on Pact ships afloat, side: nato, points: 1, each: {count: ship-hits, side: wp}}
    nato-hits: {text: hits on NATO ships afloat, side: wp, points: 1, each: {count: ship-hits, side: nato}}
  levels: {marginal: 1, tactical: 5, strategic: 10, total: 18}

naval_setup:
  US-CGN37: 3507
  UK-D95: 3507
  UK-F92: 3505
  NL-F801: 3410
  GE-1ZG: 3513
  GE-4FG: 3513

  SU-SAG1: 4109
  SU-SAG3: 4109
  SU-SAG2: 4006
  SU-SAG4: 4012
  SU-SAG6: 4012
