redstrike: scenario
format: 1
name: fulda-gap
title: Fulda Gap
kind: battle
briefing: >-
  1 August 1989. From north to south, the 3rd, 8th Guards and 1st Guards Tank Armies cross the
  inner German border with six days to reach the Rhine. Belgian, West German and American corps
  have had a few hours to leave their barracks. The Pact wins with a supplied unit on the west
  bank at the end of any turn. Otherwise NATO wins, by more the less it has lost.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the length, the three armies, the aim and the pre-war moves. The positions,
    schedules, supply and points are model-made: NATO in or near its garrisons, the Pact in
    assembly areas, and aircraft at their peacetime bases where those are in the airspace.

turns: 3
initiative: wp
map: central-europe
area: {south_west: 1112, north_east: 2029}
airspace: {south_west: 0911, north_east: 2436}
oob:
  - ground-types
  - belgian-army
  - french-army
  - us-army
  - west-german-army
  - east-german-army
  - soviet-army
  - aircraft-types
  - nato-early-warning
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
    supply: 34
    income: 30
    rail: 6
    transport: 2
    air_transport: 1
    reconnaissance: 5
    emergency_bases: 3
    supply_sources: [1112, 1612, 1912, 1117]
  wp:
    supply: 170
    income: 110
    rail: 9
    transport: 1
    air_transport: 2
    reconnaissance: 4
    emergency_bases: 2
    supply_sources: [2026, 1929, 1829, 1729]

prewar:
  - {side: nato, allowance: 0.5}
  - {side: wp, allowance: 0.5}

sites:
  p1: {kind: pomcus, hex: 1118, name: Mannheim}
  p2: {kind: pomcus, hex: 1115, name: Miesau}
  biblis: {kind: nuclear-plant, hex: 1218, name: Biblis}
  grafenrheinfeld: {kind: nuclear-plant, hex: 1322, name: Grafenrheinfeld}

special_rules:
  france:
    text: France commits its corps once the Pact has taken a city
    once: true
    when: {count: captured, side: wp, target: city}
    then: {do: release, units: [FR-II-HQ, FR-3DB, FR-5DB]}

victory:
  automatic:
    rhine-crossed:
      text: a supplied unit stands west of the Rhine
      side: wp
      level: strategic
      when: {count: units, side: wp, where: west-of-rhine, supplied: true}
  awards:
    rhine-held:
      text: the Rhine is held
      side: nato
      points: 60
    nato-losses:
      text: NATO regiments destroyed
      side: wp
      points: 1
      each: {count: eliminated, side: nato, at_most: 15}
    nato-routed:
      text: more than 15 NATO regiments destroyed
      side: wp
      points: 15
      when: {count: eliminated, side: nato, at_least: 15.5}
  levels: {marginal: 1, tactical: 45, strategic: 55, total: 60}

setup:
  # Belgian I Corps
  BE-I-HQ: 1816
  BE-RECCE: 1920
  BE-16AD-HQ: 2018
  BE-16AD-4: 2019
  BE-16AD-17: 1919
  BE-1ID-HQ: {turn: 3, hex: 1612, edge: west}
  BE-1ID-1: {turn: 3, hex: 1612, edge: west}
  BE-1ID-7: {turn: 3, hex: 1612, edge: west}
  BE-16AD-10: {turn: 3, hex: 1912, edge: west}
  BE-1ID-12: {turn: 3, hex: 1612, edge: west}
  # West German III Corps
  GE-III-HQ: 1518
  GE-III-ART: 1518
  GE-26LL: 1213
  GE-2PG-HQ: 1820
  GE-2PG-4: 1922
  GE-2PG-5: 1720
  GE-2PG-6: 1920
  GE-2PG-REC: 1821
  GE-5PZ-HQ: 1619
  GE-5PZ-13: 1518
  GE-5PZ-14: 1619
  GE-5PZ-15: 1415
  GE-5PZ-REC: 1722
  GE-12PZ-HQ: 1221
  GE-12PZ-34: 1415
  GE-12PZ-35: 1321
  GE-12PZ-36: 1121
  GE-12PZ-REC: 1324
  # Territorial Army
  GE-HSB53: 1613
  GE-HSB54: 1213
  GE-HSB63: {turn: 1, hex: 1917, arrival: territorial}
  GE-HSR74: {turn: 1, hex: 1519, arrival: territorial}
  GE-HSR84: {turn: 1, hex: 1218, arrival: territorial}
  GE-HSR94: {turn: 2, hex: 1217, arrival: territorial}
  GE-HSR83: {turn: 2, hex: 1714, arrival: territorial}
  GE-HSR93: {turn: 2, hex: 1917, arrival: territorial}
  # US V Corps
  US-V-HQ: 1318
  US-11ACR: 1521
  US-41FA: 1319
  US-42FA: 1519
  US-3AD-HQ: 1318
  US-3AD-1: 1518
  US-3AD-2: 1419
  US-3AD-3: 1418
  US-8ID-HQ: 1216
  US-8ID-1: 1217
  US-8ID-2: 1115
  US-8ID-3: 1118
  US-4ID-HQ: {turn: 3, pomcus: p2}
  US-4ID-1: {turn: 3, pomcus: p2}
  US-4ID-2: {turn: 3, pomcus: p2}
  US-4ID-3: {turn: 3, pomcus: p2}
  US-194AB: {turn: 3, pomcus: p1}
  # The left wing of US VII Corps
  US-VII-HQ: 1121
  US-2ACR: 1325
  US-3ID-HQ: 1221
  US-3ID-1: 1322
  US-3ID-2: 1222
  US-3ID-3: 1320
  # French 1st Army
  FR-1DB: {turn: 3, hex: 1213}
  FR-II-HQ: {arrival: special, hex: 1117, edge: south}
  FR-3DB: {arrival: special, hex: 1117, edge: south}
  FR-5DB: {arrival: special, hex: 1117, edge: south}
  # Missile units
  BE-3ART: 1919
  GE-350RAK: 1619
  US-1-32FA: 1419
  US-2-32FA: 1519
  US-3-12FA: 1320

  # Western Front
  SU-WF-HQ: 1726
  SU-34ART: 1826
  SU-35GAAB: 1927
  SU-27PON: 1927
  # 3rd Shock Army
  SU-3SA-HQ: 1924
  SU-7GTD: 1924
  SU-10GTD: 2024
  SU-12GTD: 1925
  SU-47GTD: 1923
  SU-115TR: 1923
  SU-385ART: 1924
  SU-36PON: 1925
  SU-899AAB: 2024
  # 8th Guards Army
  SU-8GA-HQ: 1724
  SU-27GMRD: 1824
  SU-39GMRD: 1623
  SU-57GMRD: 1723
  SU-79GTD: 1725
  SU-119TR: 1823
  SU-390GART: 1724
  SU-65PON: 1725
  SU-900AAB: 1723
  # 1st Guards Tank Army
  SU-1GTA-HQ: 1625
  SU-9TD: 1523
  SU-11GTD: 1525
  SU-20GMRD: 1625
  SU-147TR: 1523
  SU-308ART: 1625
  SU-68PON: 1626
  SU-1044AAB: 1525
  # East German 3rd Army, the second echelon
  EG-3A-HQ: 1727
  EG-4MSD: 1724
  EG-11MSD: 1927
  EG-3ART: 1727
  EG-7PD: {turn: 1, hex: 1829, edge: east}
  EG-10MSD: {turn: 1, hex: 1727, arrival: mobilised}
  # Missile units
  SU-175RBR: 1828
  SU-448RBR: 1923
  SU-11RBR: 1826
  SU-449RBR: 1623
  SU-181RBR: 1627
  SU-432RBR: 1525
  EG-3RBR: 1727

air_setup:
  # 4 ATAF
  NATO-AEW1: 1414
  US-22TFS: bitburg
  US-53TFS: bitburg
  US-525TFS: bitburg
  US-10TFS: hahn
  US-313TFS: hahn
  US-496TFS: hahn
  US-512TFS: ramstein
  US-526TFS: ramstein
  US-23TFS: spangdahlem
  US-81TFS: spangdahlem
  US-480TFS: spangdahlem
  GE-JBG33: buchel
  GE-JBG35: pferdsfeld
  # 2 ATAF
  GE-JBG31: norvenich
  GE-JBG36: hopsten
  UK-19SQN: wildenrath
  UK-92SQN: wildenrath
  UK-9SQN: bruggen
  UK-14SQN: bruggen
  UK-3SQN: gutersloh
  # Flown forward from England and the United States
  US-42ECS: sembach
  US-92TFS: sembach
  US-510TFS: sembach
  US-509TFS: norvenich
  US-27TFS: {turn: 2, base: bitburg}
  US-353TFS: {turn: 2, base: hahn}
  US-492TFS: {turn: 2, base: zweibrucken}
  # NATO's helicopters
  GE-PAR36: GE-5PZ-14
  US-5-6CAV: wiesbaden
  US-4-11ACR: US-11ACR
  US-2-227AV: US-3AD-2
  US-2-4AV: US-8ID-1
  US-2-6CAV: US-3ID-2
  US-2-3AV: US-3ID-1

  # 16th Air Army
  SU-144OAP: 1828
  SU-31GIAP: falkenberg
  SU-85GIAP: merseburg
  SU-968IAP: altenburg
  SU-35IAP: zerbst
  SU-73GIAP: kothen
  SU-833IAP: juterbog
  SU-296APIB: grossenhain
  SU-559APIB: finsterwalde
  SU-911APIB: brand
  SU-357SHAP: brandis
  SU-294ORAP: allstedt
  SU-11ORAP: welzow
  SU-368SHAP: {turn: 2, base: brandis}
  SU-20GAPIB: {turn: 2, base: altenburg}
  # 4th Air Army
  SU-3BAP: krzywa
  SU-42GBAP: zagan
  SU-89BAP: szprotawa
  SU-159GIAP: {turn: 2, base: falkenberg}
  # East German Air Force
  EG-JG1: holzdorf
  EG-JG3: preschen
  EG-JG7: drewitz
  EG-JBG37: drewitz
  # The Pact's helicopters
  SU-178OVP: SU-47GTD
  SU-440OVP: SU-7GTD
  SU-336OVP: nohra
  SU-486OVP: SU-57GMRD
  SU-225OVP: SU-9TD
  SU-485OVP: SU-11GTD
  EG-KHG3: EG-4MSD
