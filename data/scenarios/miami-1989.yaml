redstrike: scenario
format: 1
name: miami-1989
title: Miami 1989
kind: battle
briefing: >-
  The battle for the Baltic approaches: the subject is our choice, since only the title is known.
  The East German 5th Army attacks into Schleswig-Holstein, with two Polish divisions a few days
  behind it, while three nations' marines embark for Zealand. LANDJUT has one division at the border
  and one hurrying down from Jutland. The Pact needs the ports that open the way to the North Sea:
  Lübeck, Kiel, Flensburg, Korsør and Copenhagen. NATO scores for each that it keeps, and for the
  attackers that it destroys. Mines can close the Belts and the Baltic, to both sides.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the title and the length only. The subject, forces, supply and points are
    model-made, with real units of 1989.

turns: 6
initiative: wp
map: central-europe
area: {south_west: 2818, north_east: 4134}
oob:
  - ground-types
  - british-army
  - danish-army
  - west-german-army
  - east-german-army
  - polish-army
  - soviet-army
  - marines
  - aircraft-types
  - danish-air-force
  - west-german-air-force
  - west-german-army-aviation
  - european-naval-aviation
  - east-german-air-force
  - east-german-army-aviation
  - polish-air-force
  - soviet-air-force
  - ship-classes
  - danish-navy
  - west-german-navy
  - soviet-navy
  - east-german-navy
  - polish-navy

mines: {belts: 2}

sides:
  nato:
    supply: 30
    income: 18
    rail: 2
    reconnaissance: 1
    special_forces: 1
    supply_sources: [2819, 3719, 4122, 3728]
  wp:
    supply: 40
    income: 18
    rail: 3
    air_transport: 1
    amphibious_transport: 4
    reconnaissance: 1
    special_forces: 2
    supply_sources: [2827, 2832, 2934]

victory:
  standard: false
  awards:
    ports-taken:
      text: ports of the approaches taken
      side: wp
      points: 8
      each: {count: hexes, side: wp, where: &ports [3023, 3222, 3321, 3625, 3728]}
    ports-held:
      {text: ports of the approaches held, side: nato, points: 8, each: {count: hexes, side: nato, where: *ports}}
    wp-losses:
      {text: Pact regiments destroyed, side: nato, points: 1, each: {count: eliminated, side: wp}}
    nato-losses:
      {text: NATO regiments destroyed, side: wp, points: 1, each: {count: eliminated, side: nato}}
    wp-sunk: {text: Pact naval units sunk, side: nato, points: 2, each: {count: ships-sunk, side: wp}}
    nato-sunk: {text: NATO naval units sunk, side: wp, points: 2, each: {count: ships-sunk, side: nato}}
  levels: {marginal: 1, tactical: 15, strategic: 30, total: 50}

setup:
  # LANDJUT
  GE-LANDJUT-HQ: 3221
  GE-HSB51: 3124
  GE-6PG-HQ: 3022
  GE-6PG-16: 2923
  GE-6PG-17: 2822
  GE-6PG-18: 3023
  GE-HSB61: {turn: 2, hex: 3321, arrival: territorial}
  DK-JD-HQ: 3621
  DK-1JY: 3621
  DK-2JY: 4120
  DK-3JY: 3521
  UK-1INF: {turn: 2, hex: 3719}
  # Zealand
  DK-ELK-HQ: 3726
  DK-1SJ: 3727
  DK-2SJ: 3527
  DK-1KG: 3625
  DK-4KG: 3728

  # East German 5th Army
  EG-5A-HQ: 2926
  EG-8MSD: 2825
  EG-9PD: 3026
  EG-5ART: 2926
  # Polish 1st Army
  PL-1A-HQ: {turn: 2, hex: 2832}
  PL-12DZ: {turn: 2, hex: 2832}
  PL-20DP: {turn: 3, hex: 2934, edge: east}
  # For Zealand
  EG-28MSR: 3127
  SU-336GNIB: 3330
  PL-7BOW: 3031
  PL-6BPD: 2934

air_setup:
  DK-727ESK: skrydstrup
  DK-725ESK: karup
  GE-JBG41: husum
  GE-MFG2: eggebek
  GE-HFR6: GE-6PG-18

  SU-773IAP: damgarten
  EG-JG9: peenemunde
  EG-JBG77: laage
  EG-MFG28: laage
  PL-40PLMB: {turn: 2, base: goleniow}
  EG-KHG5: EG-8MSD

naval_setup:
  DK-N82: 3628
  DK-TBE: 3528
  GE-7SG: 3323
  GE-3UG: 3431

  SU-SAG8: 3232
  SU-SAG10: 3232
  EG-4FL: 3227
  EG-MCM: 3227
  PL-3FO: 3331
