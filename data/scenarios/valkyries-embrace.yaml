redstrike: scenario
format: 1
name: valkyries-embrace
title: Valkyrie's Embrace
kind: battle
briefing: >-
  The battle for the Norwegian Sea: the subject is our choice, since only the title is known. Soviet
  troops are crossing into Finnmark. The front moves a hex down the coast each turn until a convoy
  has unloaded, and another hex for whichever side hits it five times more than the other. Every
  base that it reaches is lost for good. NATO has twelve days to bring two convoys to Trondheim and
  Bergen, and its carrier to the Norwegian Sea (N17, N18, O17, O18). The Northern Fleet scores by
  sinking them, and by passing submarines into the waters south of Iceland (I10 to I12, J10 to J12).
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the title and the length only. The subject, forces, supply and points are
    model-made, with real units of 1989.

rules: advanced
turns: 6
initiative: wp
map: central-europe
area: {south_west: 4812, north_east: 5020}
airspace: {south_west: 4400, north_east: 5026}
strategic_map: north-atlantic
oob:
  - aircraft-types
  - norwegian-air-force
  - us-naval-aviation
  - european-naval-aviation
  - soviet-air-force
  - pact-naval-aviation
  - ship-classes
  - norwegian-navy
  - royal-navy
  - us-navy
  - soviet-navy

sides:
  nato: {supply: 20, income: 10}
  wp: {supply: 36, income: 18}

special_rules:
  finnmark:
    text: Until a convoy has unloaded, the Norwegians give up a hex each turn
    when: {count: convoys-arrived, side: nato, at_most: 0}
    then: {do: move-front, side: wp, amount: 1}

victory:
  standard: false
  awards:
    norwegian-sea:
      text: the carrier is in the Norwegian Sea
      side: nato
      points: 6
      each: {count: ships, side: nato, ship: carrier, where: [N17, N18, O17, O18]}
    delivered:
      {text: convoys unloaded, side: nato, points: 4, each: {count: convoys-arrived, side: nato}}
    front:
      {text: hexes that the front has moved south, side: wp, points: 3, each: {count: norwegian-front}}
    breakout:
      text: Soviet submarines south of Iceland
      side: wp
      points: 6
      each: {count: ships, side: wp, ship: submarine, where: [I10, I11, I12, J10, J11, J12]}
    convoys-sunk:
      {text: convoys sunk, side: wp, points: 4, each: {count: ships-sunk, side: nato, ship: convoy}}
    carrier-sunk:
      {text: the carrier sunk, side: wp, points: 10, each: {count: ships-sunk, side: nato, ship: carrier}}
    wp-sunk: {text: Pact naval units sunk, side: nato, points: 2, each: {count: ships-sunk, side: wp}}
    nato-sunk: {text: NATO naval units sunk, side: wp, points: 3, each: {count: ships-sunk, side: nato}}
    wp-air-losses:
      {text: Pact air units lost, side: nato, points: 2, each: {count: air-losses, side: wp}}
    nato-air-losses:
      {text: NATO air units lost, side: wp, points: 2, each: {count: air-losses, side: nato}}
  levels: {marginal: 1, tactical: 12, strategic: 24, total: 40}

air_setup:
  # Norway and Scotland
  NO-331SKV: bodo
  NO-334SKV: bodo
  NO-338SKV: orland
  NO-333SKV: andoya
  UK-12SQN: lossiemouth
  # Carrier Air Wing 8
  US-VF41: US-CVN71
  US-VFA15: US-CVN71
  US-VA35: US-CVN71
  US-VS24: US-CVN71
  US-VAW124: US-CVN71

  # The Kola Peninsula
  SU-941IAP: kilpyavr
  SU-174GIAP: monchegorsk
  SU-88OMAPIB: kilpyavr
  SU-67APIB: monchegorsk
  SU-924GMRAP: olenya
  SU-574MRAP: severomorsk-1
  SU-987MRAP: severomorsk-3
  SU-24OPLAP: severomorsk-1
  SU-63BAP: {base: olenya, turn: 2}
  SU-830OKPLVP: SU-BAKU

naval_setup:
  # Striking Fleet
  US-CVN71: I12
  US-CG47: I12
  US-CGN38: I12
  US-SSN690: L14
  UK-S107: N16
  NO-UVB2: O19
  NO-MTB2: N19
  # The convoys and their escorts
  NATO-C1: {hex: G12, cargo: {port: trondheim, supply: 20}}
  UK-F99: G12
  NATO-C2: {hex: E8, cargo: {port: bergen, supply: 20}}
  US-DD963: E8

  # Northern Fleet
  SU-BAKU: Q21
  SU-SAG1: Q21
  SU-SAG3: Q21
  SU-SAG4: P24
  SU-SAG2: P24
  SU-SSGN1: P17
  SU-SSN1: O15
  SU-SSN2: P19
  SU-SSN4: Q23
  SU-SSN5: N12
  SU-SS1: L17
