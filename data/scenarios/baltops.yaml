redstrike: scenario
format: 1
name: baltops
title: BALTOPS
kind: exercise
briefing: >-
  An exercise in amphibious and mine warfare. The Pact has three turns to land three formations of
  marines on Zealand and take Copenhagen or Korsør. The Belts are mined already, and NATO's
  minelayers and submarines can close the Baltic as well, though mines sink friend and foe alike.
  Escort the transports, sweep ahead of them, and land beside the defenders rather than among them.
  The Pact may use chemical weapons, at a price in world opinion.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the title, the length and the subject. The place, forces, supply and points are
    model-made, with real units of 1989.

turns: 3
initiative: wp
map: central-europe
area: {south_west: 3019, north_east: 4136}
oob:
  - ground-types
  - danish-army
  - marines
  - aircraft-types
  - danish-air-force
  - east-german-air-force
  - european-naval-aviation
  - pact-naval-aviation
  - ship-classes
  - danish-navy
  - west-german-navy
  - soviet-navy
  - east-german-navy
  - polish-navy

escalation: {chemical: true}
mines: {belts: 3, baltic: 1}

sides:
  nato: {supply: 12, income: 8, supply_sources: [3533, 3719, 3728]}
  wp: {supply: 24, income: 14, amphibious_transport: 6, supply_sources: [3027, 3236]}

victory:
  standard: false
  awards:
    beachhead:
      text: Pact units on Zealand, Lolland and Falster
      side: wp
      points: 4
      each:
        count: units
        side: wp
        where: &islands [3325, 3326, 3425, 3426, 3526, 3527, 3625, 3626, 3627, 3725, 3726, 3727, 3728, 3825, 3826, 3827, 3927, 3928]
    copenhagen: {text: Copenhagen taken, side: wp, points: 12, when: {count: hexes, side: wp, where: 3728}}
    korsor: {text: Korsør taken, side: wp, points: 6, when: {count: hexes, side: wp, where: 3625}}
    ports-held:
      {text: Zealand's ports held, side: nato, points: 4, each: {count: hexes, side: nato, where: [3625, 3728]}}
    repelled:
      text: No Pact unit is on the islands
      side: nato
      points: 6
      when: {count: units, side: wp, where: *islands, at_most: 0}
    marines-lost:
      {text: Pact regiments lost, side: nato, points: 3, each: {count: eliminated, side: wp}}
    wp-sunk: {text: Pact naval units sunk, side: nato, points: 2, each: {count: ships-sunk, side: wp}}
    nato-sunk: {text: NATO naval units sunk, side: wp, points: 2, each: {count: ships-sunk, side: nato}}
    nato-opinion:
      {text: world opinion, side: nato, points: 2, each: {count: world-opinion, side: nato}}
    wp-opinion: {text: world opinion, side: wp, points: 2, each: {count: world-opinion, side: wp}}
  levels: {marginal: 1, tactical: 8, strategic: 16, total: 26}

setup:
  DK-ELK-HQ: 3726
  DK-1SJ: 3827
  DK-2SJ: 3527
  DK-1KG: 3625
  DK-4KG: 3728
  DK-2KG: {turn: 2, hex: 3626, arrival: mobilised}

  EG-28MSR: 3127
  SU-336GNIB: 3330
  PL-7BOW: 3031

air_setup:
  DK-727ESK: skrydstrup
  DK-725ESK: karup
  GE-MFG2: eggebek

  EG-JG9: peenemunde
  EG-MFG28: laage
  SU-846OMSHAP: tutow
  EG-MHG18: damgarten

naval_setup:
  DK-N80: 3628
  DK-F354: 3424
  DK-TBE: 3528
  GE-2SG: 3323
  GE-1UG: 3431

  SU-SAG7: 3232
  SU-SAG9: 3232
  SU-SAG11: 3331
  EG-4FL: 3227
  EG-6FL: 3329
  EG-MCM: 3227
  PL-291: 3435
