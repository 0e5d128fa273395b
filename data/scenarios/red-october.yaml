redstrike: scenario
format: 1
name: red-october
title: Red October
kind: exercise
briefing: >-
  An exercise in submarine warfare, on the strategic map. Soviet missile submarines have four turns
  to pass Iceland, on either side, and reach their stations in the western Atlantic (the region
  westlant). Attack submarines clear their way. NATO's boats hold the gaps, with supply for one
  patrol flight a turn. A submarine is found only from its own hex, and contact is lost if no hunter
  stays with it.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the title, the length and the subject. The place, forces, supply and points are
    model-made, with real units of 1989.

turns: 4
initiative: wp
map: central-europe
area: {south_west: 4100, north_east: 5019}
strategic_map: north-atlantic
oob:
  - aircraft-types
  - us-naval-aviation
  - pact-naval-aviation
  - ship-classes
  - us-navy
  - royal-navy
  - soviet-navy

sides:
  nato: {supply: 1, income: 1}
  wp: {supply: 3, income: 3}

victory:
  standard: false
  awards:
    on-station:
      text: Soviet missile submarines in the western Atlantic
      side: wp
      points: 12
      each: {count: ships, side: wp, ship: missile-submarine, where: westlant}
    gaps-held:
      text: No Soviet missile submarine is in the western Atlantic
      side: nato
      points: 4
      when: {count: ships, side: wp, ship: missile-submarine, where: westlant, at_most: 0}
    missile-boats:
      text: Soviet missile submarines sunk
      side: nato
      points: 4
      each: {count: ships-sunk, side: wp, ship: missile-submarine}
    wp-sunk: {text: Pact naval units sunk, side: nato, points: 4, each: {count: ships-sunk, side: wp}}
    nato-sunk: {text: NATO naval units sunk, side: wp, points: 4, each: {count: ships-sunk, side: nato}}
    wp-hits: {text: hits on Pact ships afloat, side: nato, points: 1, each: {count: ship-hits, side: wp}}
    nato-hits: {text: hits on NATO ships afloat, side: wp, points: 1, each: {count: ship-hits, side: nato}}
  levels: {marginal: 1, tactical: 8, strategic: 16, total: 24}

air_setup:
  US-VP24: keflavik
  SU-76OPLAP: kipelovo

naval_setup:
  US-SSN700: M9
  US-SSN637: I6
  US-SSN690: K13
  UK-S107: J12

  SU-SSBN1: N15
  SU-SSBN2: O13
  SU-SSN1: N15
  SU-SSN2: O13
  SU-SSN4: M15
  SU-SSN3: L14
