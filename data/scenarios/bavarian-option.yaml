redstrike: scenario
format: 1
name: bavarian-option
title: Bavarian Option
kind: battle
briefing: >-
  1 August 1989. Two Czechoslovak armies come through the Bohemian Forest, with the Soviet Central
  Group behind them, and leave neutral Austria alone. US VII Corps covers Nuremberg and West German
  II Corps the Danube; Canadians and French are on the way. The Pact has ten days, and scores for
  Nuremberg, Munich, the Danube crossings and the towns of the border. NATO scores for the time that
  it wins and the cities that it keeps, and both sides for the other's losses.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report only the title and the length. The subject, forces, positions, schedules, supply
    and points are model-made: NATO in or near its garrisons, the Pact in assembly areas, and
    aircraft at their peacetime bases where those are in the airspace.

turns: 5
initiative: wp
map: central-europe
area: {south_west: 0420, north_east: 1433}
airspace: {south_west: 0411, north_east: 1636}
oob:
  - ground-types
  - canadian-army
  - french-army
  - us-army
  - west-german-army
  - czechoslovak-army
  - soviet-army
  - soviet-central-group
  - aircraft-types
  - nato-early-warning
  - canadian-air-force
  - french-air-force
  - french-army-aviation
  - us-air-force
  - us-army-aviation
  - west-german-air-force
  - west-german-army-aviation
  - czechoslovak-air-force
  - soviet-air-force
  - soviet-army-aviation

sides:
  nato:
    supply: 70
    income: 55
    income_with_cards: 15
    rail: 4
    transport: 1
    air_transport: 1
    reconnaissance: 3
    emergency_bases: 2
    special_forces: 1
    supply_sources: [0420, 0720, 0920, 1220]
  wp:
    supply: 110
    income: 55
    income_with_cards: 15
    rail: 6
    transport: 1
    air_transport: 1
    reconnaissance: 3
    emergency_bases: 2
    special_forces: 3
    supply_sources: [0933, 1233, 1433]

prewar:
  - {side: nato, allowance: 0.5}
  - {side: wp, allowance: 0.5}

sites:
  isar: {kind: nuclear-plant, hex: 0728, name: Isar}
  gundremmingen: {kind: nuclear-plant, hex: 0622, name: Gundremmingen}

special_rules:
  france:
    text: France commits its corps on the fifth day, or once the Pact reaches the Danube towns
    once: true
    when:
      count: conditions
      of:
        - {count: turn, at_least: 3}
        - {count: hexes, side: wp, where: &danube-towns [0730, 0927, 0825]}
    then: {do: release, units: [FR-II-HQ, FR-3DB, FR-5DB, FR-10RG, FR-32RA]}

victory:
  standard: false
  awards:
    nuremberg:
      text: Nuremberg is taken
      side: wp
      points: 15
      when: {count: hexes, side: wp, where: 1024, supplied: true}
    munich:
      text: Munich is taken
      side: wp
      points: 15
      when: {count: hexes, side: wp, where: 0526, supplied: true}
    danube:
      text: Passau, Regensburg and Ingolstadt
      side: wp
      points: 6
      each: {count: hexes, side: wp, where: *danube-towns, supplied: true}
    border-towns:
      text: Hof, Bayreuth, Weiden and Amberg
      side: wp
      points: 3
      each: {count: hexes, side: wp, where: [1426, 1326, 1127, 1026], supplied: true}
    nato-losses:
      text: NATO regiments destroyed
      side: wp
      points: 1
      each: {count: eliminated, side: nato}
    time-won: {text: ten days won for the alliance, side: nato, points: 20}
    bavaria-held:
      text: Nuremberg, Munich, Regensburg and Ingolstadt, while they hold
      side: nato
      points: 5
      each: {count: hexes, side: nato, where: [1024, 0526, 0927, 0825]}
    pact-losses:
      text: Pact regiments destroyed
      side: nato
      points: 2
      each: {count: eliminated, side: wp}
  levels: {marginal: 1, tactical: 15, strategic: 30, total: 50}

setup:
  # US VII Corps
  US-VII-HQ: 1023
  US-2ACR: 1226
  US-17FA: 0923
  US-210FA: 1124
  US-7ENG: 0920
  US-2-12FA: 1123
  US-1AD-HQ: 1024
  US-1AD-1: 1126
  US-1AD-2: 1124
  US-1AD-3: 1324
  US-3ID-HQ: 1221
  US-3ID-1: 1322
  US-3ID-2: 1222
  US-3ID-3: 1320
  US-1ID-3: 0721
  US-1ID-HQ: {turn: 3, hex: 0920, edge: west}
  US-1ID-1: {turn: 3, hex: 0920, edge: west}
  US-1ID-2: {turn: 3, hex: 0920, edge: west}
  # West German II Corps
  GE-II-HQ: 0725
  GE-II-ART: 0725
  GE-II-ENG: 0621
  GE-250RAK: 0624
  GE-25LL: 0720
  GE-4PG-HQ: 0927
  GE-4PG-10: 1127
  GE-4PG-11: 0828
  GE-4PG-12: 1026
  GE-4PG-REC: 0928
  GE-1GEB-HQ: 0627
  GE-1GEB-22: 0627
  GE-1GEB-23: 0730
  GE-1GEB-24: 0727
  GE-1GEB-REC: 0731
  GE-10PZ-HQ: 0621
  GE-10PZ-28: 0621
  GE-10PZ-29: 0420
  GE-10PZ-30: 0821
  GE-10PZ-REC: 0825
  # Territorial Army
  GE-HSB56: 0725
  GE-HSR86: {turn: 1, hex: 0526, arrival: territorial}
  GE-HSR96: {turn: 1, hex: 1024, arrival: territorial}
  GE-HSR76: {turn: 2, hex: 1022, arrival: territorial}
  GE-HSB66: {turn: 2, hex: 0526, arrival: territorial}
  # Canadian 1st Division
  CA-1D-HQ: {turn: 2, hex: 0720, edge: west}
  CA-4CMBG: {turn: 2, hex: 0720, edge: west}
  CA-5GBMC: {turn: 4, hex: 0720, edge: west}
  # French II Corps
  FR-II-HQ: {arrival: special, hex: 0720, edge: west}
  FR-3DB: {arrival: special, hex: 0420, edge: west}
  FR-5DB: {arrival: special, hex: 0920, edge: west}
  FR-10RG: {arrival: special, hex: 0720, edge: west}
  FR-32RA: {arrival: special, hex: 0720, edge: west}

  # Czechoslovak Front
  CS-F-HQ: 1230
  CS-7ART: 1230
  CS-22AB: 1033
  CS-102CHEM: 1231
  CS-311RBR: 1231
  # Czechoslovak 1st Army, towards Nuremberg
  CS-1A-HQ: 1229
  CS-20MSD: 1328
  CS-19MSD: 1228
  CS-1TD: 1229
  CS-2MSD: 1129
  CS-322ART: 1228
  CS-91PON: 1229
  CS-321RBR: 1330
  # Czechoslovak 4th Army, towards the Danube
  CS-4A-HQ: 1030
  CS-15MSD: 0931
  CS-9TD: 1029
  CS-4TD: 1030
  CS-332ART: 1029
  CS-331RBR: 1131
  CS-3MSD: {turn: 2, hex: 0933, edge: east}
  # Soviet Central Group of Forces
  SU-CGF-HQ: 1130
  SU-15GTD: 1130
  SU-18GMRD: 1329
  SU-30GMRD: {turn: 2, hex: 1233, edge: east}
  SU-211ART: 1130
  SU-901AAB: 1331
  SU-185RBR: 1332
  SU-28AC-HQ: {turn: 3, hex: 1433, edge: east}
  SU-31TD: {turn: 3, hex: 1433, edge: east}
  SU-48MRD: {turn: 3, hex: 1233, edge: east}

air_setup:
  # 4 ATAF
  NATO-AEW1: 0818
  GE-JG74: neuburg
  GE-JBG32: lechfeld
  GE-JBG34: memmingen
  GE-JBG49: furstenfeldbruck
  CA-409SQN: sollingen
  CA-421SQN: sollingen
  CA-439SQN: sollingen
  US-525TFS: bitburg
  US-512TFS: ramstein
  US-526TFS: ramstein
  US-511TFS: sembach
  # French Tactical Air Force
  FR-EC1-13: {turn: 3, base: colmar}
  FR-EC2-13: {turn: 3, base: colmar}
  FR-EC1-11: {turn: 3, base: toul}
  # NATO's helicopters
  GE-PAR26: GE-4PG-12
  US-2-1AV: US-1AD-2
  US-4-2ACR: US-2ACR
  FR-2RHC: {turn: 3, base: strasbourg}

  # Czechoslovak Air Force
  CS-1SLP: ceske-budejovice
  CS-4SLP: pardubice
  CS-5SLP: line
  CS-11SLP: zatec
  CS-9SBOLP: bechyne
  CS-20SBOLP: bechyne
  CS-28SBOLP: caslav
  CS-30BILP: pardubice
  CS-47PZLP: hradec-kralove
  # Soviet regiments of the Central Group and the Carpathian district
  SU-144OAP: 1333
  SU-114IAP: milovice
  SU-236APIB: mimon
  SU-92IAP: {turn: 2, base: milovice}
  SU-7BAP: {turn: 2, base: mimon}
  # The Pact's helicopters
  CS-11VRP: CS-19MSD
  CS-51VRP: CS-9TD
  SU-490OVP: SU-15GTD
