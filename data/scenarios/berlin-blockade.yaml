redstrike: scenario
format: 1
name: berlin-blockade
title: Berlin Blockade
kind: battle
briefing: >-
  August 1989. The roads and air lanes to West Berlin are closed, and its three brigades have
  stocks for six days. A British corps, with American, French and West German divisions beside it,
  sets out from Helmstedt to open the autobahn. Soviet tanks bar the way at the Elbe while the East
  Germans close in on the city. NATO scores for each hex of the corridor that it can supply and for
  relieving the garrison, the Pact for taking the city, and both for the other's losses.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report only the title and the length. The subject, forces, positions, schedules, supply
    and points are model-made. The garrison's stocks are the rulebook's (8.1).

turns: 4
initiative: nato
map: central-europe
area: {south_west: 2121, north_east: 2631}
airspace: {south_west: 1811, north_east: 2833}
oob:
  - ground-types
  - british-army
  - french-army
  - us-army
  - west-german-army
  - east-german-army
  - soviet-army
  - aircraft-types
  - nato-early-warning
  - british-army-aviation
  - royal-air-force
  - us-air-force
  - us-army-aviation
  - west-german-air-force
  - west-german-army-aviation
  - east-german-air-force
  - east-german-army-aviation
  - soviet-air-force
  - soviet-army-aviation

sides:
  nato:
    supply: 70
    income: 45
    income_with_cards: 5
    transport: 1
    air_transport: 1
    reconnaissance: 2
    emergency_bases: 1
    special_forces: 2
    supply_sources: [2121, 2321, 2521]
  wp:
    supply: 40
    income: 40
    income_with_cards: 0
    rail: 3
    reconnaissance: 2
    emergency_bases: 1
    special_forces: 1
    supply_sources: [2131, 2331, 2631]

victory:
  standard: false
  awards:
    corridor:
      text: supplied hexes of the autobahn from Magdeburg to Potsdam
      side: nato
      points: 8
      each: {count: hexes, side: nato, where: [2225, 2226, 2227, 2328, 2329], supplied: true}
    relief:
      text: West Berlin is relieved
      side: nato
      points: 20
      when: {count: hexes, side: nato, where: west-berlin, supplied: true}
    pact-losses:
      text: Pact regiments destroyed
      side: nato
      points: 1
      each: {count: eliminated, side: wp}
    blockade: {text: eight days of blockade, side: wp, points: 3}
    berlin:
      text: West Berlin is taken
      side: wp
      points: 10
      when: {count: hexes, side: wp, where: west-berlin}
    nato-losses:
      text: NATO regiments destroyed
      side: wp
      points: 1
      each: {count: eliminated, side: nato}
  levels: {marginal: 1, tactical: 10, strategic: 20, total: 40}

setup:
  # The garrison
  US-BERLIN: 2429
  UK-BERLIN: 2429
  FR-BERLIN: 2429
  # British I Corps, on the autobahn
  UK-I-HQ: 2223
  UK-1ART: 2223
  UK-28ENG: 2223
  UK-QDG: 2224
  UK-1AD-HQ: 2224
  UK-1AD-7: 2224
  UK-1AD-12: 2224
  UK-1AD-22: 2224
  UK-3AD-HQ: 2323
  UK-3AD-4: 2323
  UK-3AD-6: 2323
  UK-3AD-33: 2323
  UK-5AB: 2321
  # US 2nd Armored Division
  US-2AD-HQ: 2324
  US-2AD-1: 2324
  US-2AD-2: 2324
  US-2AD-3: 2324
  US-3ACR: 2324
  # West German 1st Panzer Division, on the left flank
  GE-1PZ-HQ: 2423
  GE-1PZ-1: 2423
  GE-1PZ-2: 2423
  GE-1PZ-3: 2423
  GE-1PZ-REC: 2523
  # French III Corps
  FR-III-HQ: {turn: 2, hex: 2321, edge: west}
  FR-2DB: {turn: 2, hex: 2321, edge: west}
  FR-10DB: {turn: 3, hex: 2321, edge: west}

  # Western Front
  SU-WF-HQ: 2230
  # 3rd Shock Army, across the corridor
  SU-3SA-HQ: 2227
  SU-47GTD: 2326
  SU-10GTD: 2227
  SU-115TR: 2225
  SU-899AAB: 2225
  SU-385ART: 2226
  SU-448RBR: 2328
  SU-7GTD: 2127
  SU-12GTD: {turn: 2, hex: 2631, edge: east}
  # East German 5th Army and the troops around the city
  EG-5A-HQ: 2529
  EG-1MSD: 2329
  EG-5ART: 2529
  EG-GKM: 2430
  EG-40LSR: 2428
  EG-19MSD: {turn: 2, hex: 2628, arrival: mobilised}
  SU-20GA-HQ: 2530
  SU-6GMRB: 2430

air_setup:
  # 2 ATAF
  NATO-AEW1: 2217
  UK-19SQN: wildenrath
  UK-92SQN: wildenrath
  UK-9SQN: bruggen
  UK-15SQN: laarbruch
  UK-3SQN: gutersloh
  UK-4SQN: gutersloh
  GE-JG71: wittmund
  GE-JBG38: jever
  GE-JBG43: oldenburg
  # NATO's helicopters
  UK-1AAC: UK-1AD-7
  US-1-3AV: US-2AD-1
  GE-PAR16: celle

  # 16th Air Army and the East German Air Force
  SU-33IAP: wittstock
  SU-787IAP: finow
  SU-833IAP: juterbog
  SU-730APIB: neuruppin
  SU-911APIB: brand
  EG-JG8: marxwalde
  EG-JBG37: drewitz
  # The Pact's helicopters
  SU-178OVP: SU-47GTD
  EG-KHG5: EG-1MSD
