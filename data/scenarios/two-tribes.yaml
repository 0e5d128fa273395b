redstrike: scenario
format: 1
extends: land-of-confusion
name: two-tribes
title: Two Tribes
briefing: >-
  1 August 1989. The Pact mobilised three weeks ago, and turned its armies on the crowds in Leipzig,
  Prague and Szczecin. Half of Poland's army and all of Hungary's refuse to march, and strikes hold
  up the trains from the east. NATO attacks while the Soviet divisions are scattered: its main blow
  falls along the autobahn to Berlin, with others towards Leipzig and Plzeň. It wins outright by
  holding those three cities and East Berlin. The Pact must keep its capitals until the second
  echelon arrives.
provenance:
  kind: reconstructed
  method: >-
    Section 31 prints the subject, the length, the starting supply and the days of mobilisation. The
    risings, the positions and the aims are invented by a model.

initiative: nato

sides:
  nato: {mobilised: 11, supply: 1500, income: 140, income_with_cards: 110}
  wp: {mobilised: 20, supply: 1500, rail: 9}

# The strikes slow the Polish lines.
lines:
  coastal: {supply: 30, supply_with_cards: 20}
  western: {supply: 60, supply_with_cards: 50}
  silesian: {supply: 40, supply_with_cards: 30}
  central: {supply: 50, supply_with_cards: 40}

prewar:
  - {side: nato, allowance: 0.5}

special_rules:
  prepared-ground: remove
  risings:
    text: Leipzig, Prague and Szczecin are in revolt
    once: true
    then: {do: unrest, where: [1928, 1432, 2832]}
  first-blow:
    text: The Pact did not believe that NATO would attack
    when: {count: turn, at_most: 2}
    then: {do: shift-attacks, side: nato, amount: 2}
  moscow-reserves:
    text: Moscow sends its own divisions once NATO has taken three cities
    once: true
    when: {count: captured, side: nato, target: city, at_least: 3}
    then: {do: release, units: [SU-2GMRD, SU-4GTD]}

victory:
  automatic:
    liberation:
      text: East Berlin, Leipzig, Prague and Szczecin are free
      side: nato
      when: {count: hexes, side: nato, where: [2430, 1928, 1432, 2832], supplied: true, at_least: 4}
  awards:
    forward-defence: remove
    rhine-held: remove
    pact-worn-down: remove
    nato-worn-down: remove
    berlin-relieved:
      text: a land corridor to West Berlin
      side: nato
      points: 40
      when: {count: linked-hexes, side: nato, where: west-berlin, to: ruhr}
    cities-freed:
      text: Magdeburg, Erfurt, Halle, Leipzig, Dresden, Rostock and Plzeň
      side: nato
      points: 15
      each: {count: hexes, side: nato, where: [2225, 1724, 1927, 1928, 1831, 3127, 1230]}
    capitals-held:
      text: East Berlin and Prague
      side: wp
      points: 25
      each: {count: hexes, side: wp, where: [2430, 1432]}

# NATO masses for the attack. The Pact garrisons the cities, and its second echelon is late.
setup:
  # US V Corps
  US-8ID-HQ: 1521
  US-8ID-1: 1522
  US-8ID-2: 1522
  US-8ID-3: 1522
  US-4ID-HQ: 1520
  US-4ID-1: 1621
  US-4ID-2: 1621
  US-4ID-3: 1621
  # US VII Corps
  US-2ACR: 1327
  US-1AD-1: 1426
  US-1AD-2: 1426
  US-1AD-3: 1426
  US-3ID-HQ: 1324
  US-3ID-2: 1424
  US-1ID-HQ: 1325
  US-1ID-1: 1425
  US-1ID-2: 1425
  US-1ID-3: 1425
  # US III Corps
  US-III-HQ: 2321
  US-3ACR: 2223
  US-75FA: 2321
  US-2AD-HQ: 2222
  US-2AD-1: 2223
  US-2AD-2: 2223
  US-2AD-3: 2223
  US-1CD-HQ: 2221
  US-1CD-1: 2222
  US-1CD-2: 2222
  # British I Corps
  UK-QDG: 2123
  UK-1AD-HQ: 2122
  UK-1AD-7: 2123
  UK-1AD-12: 2123
  UK-1AD-22: 2123
  UK-3AD-HQ: 2121
  UK-3AD-4: 2122
  UK-3AD-6: 2122
  UK-3AD-33: 2122
  UK-4AD-HQ: 2021
  UK-4AD-11: 2022
  UK-4AD-20: 2022
  UK-4AD-19: 2022
  # West German III Corps
  GE-2PG-HQ: 1821
  GE-2PG-5: 1822
  GE-2PG-REC: 1822
  GE-5PZ-HQ: 1721
  GE-5PZ-14: 1722
  GE-5PZ-REC: 1722
  GE-12PZ-HQ: 1422
  GE-12PZ-34: 1423
  GE-12PZ-35: 1423
  GE-12PZ-36: 1423
  GE-12PZ-REC: 1423
  # West German I Corps
  GE-I-HQ: 2322
  GE-27LL: 2322
  GE-I-ART: 2322
  GE-I-ENG: 2322
  GE-110ABC: 2322
  GE-150RAK: 2322
  GE-1PZ-HQ: 2323
  GE-1PZ-2: 2324
  GE-1PZ-REC: 2324
  GE-3PZ-HQ: 2523
  GE-3PZ-7: 2524
  GE-3PZ-8: 2524
  GE-3PZ-9: 2524
  GE-3PZ-REC: 2524
  GE-7PZ-HQ: 2323
  GE-7PZ-19: 2324
  GE-7PZ-20: 2423
  GE-7PZ-21: 2324
  GE-7PZ-REC: 2423
  GE-11PG-31: 2423
  GE-11PG-33: 2423
  # West German II Corps
  GE-II-HQ: 1026
  GE-25LL: 1026
  GE-II-ART: 1026
  GE-II-ENG: 1026
  GE-210ABC: 1026
  GE-250RAK: 1026
  GE-4PG-HQ: 1226
  GE-4PG-11: 1227
  GE-4PG-REC: 1227
  GE-10PZ-HQ: 1127
  GE-10PZ-28: 1128
  GE-10PZ-29: 1128
  GE-10PZ-30: 1128
  GE-10PZ-REC: 1128
  # Belgian I Corps
  BE-16AD-4: 1922
  BE-16AD-10: 1922
  # French II Corps
  FR-II-HQ: 1025
  FR-3DB: 1126
  FR-5DB: 1027
  FR-15DI: 0927
  FR-32RA: 1025
  FR-10RG: 1025
  # Soviet Western Front (Western Group of Forces)
  SU-WF-HQ: 2230
  SU-34ART: 2230
  SU-35GAAB: 2131
  SU-27PON: 2131
  SU-WF-NBC: 2330
  SU-164RBR: 2131
  SU-175RBR: 2131
  SU-119RBR: 2131
  EG-5RBR: 2330
  # Soviet 3rd Shock Army
  SU-3SA-HQ: 2227
  SU-7GTD: 2225
  SU-10GTD: 2326
  SU-12GTD: 2127
  SU-47GTD: 2427
  SU-115TR: 2225
  SU-385ART: 2227
  SU-36PON: 2227
  SU-899AAB: 2227
  SU-36RBR: 2227
  SU-448RBR: 2227
  # Soviet 8th Guards Army
  SU-8GA-HQ: 1826
  SU-27GMRD: 1724
  SU-39GMRD: 1927
  SU-57GMRD: 1726
  SU-79GTD: 1825
  SU-119TR: 1725
  SU-390GART: 1826
  SU-65PON: 1826
  SU-900AAB: 1826
  SU-11RBR: 1826
  SU-449RBR: 1826
  # Soviet 1st Guards Tank Army
  SU-1GTA-HQ: 1929
  SU-9TD: 1928
  SU-11GTD: 1831
  SU-20GMRD: 1729
  SU-147TR: 1828
  SU-308ART: 1929
  SU-68PON: 1929
  SU-1044AAB: 1929
  SU-181RBR: 1929
  SU-432RBR: 1929
  # Soviet 20th Guards Army
  SU-20GA-HQ: 2431
  SU-25TD: 2430
  SU-32GTD: 2329
  SU-90GTD: 2530
  SU-35MRD: 2330
  SU-6GMRB: 2428
  SU-387GART: 2431
  SU-44PON: 2431
  SU-27RBR: 2431
  SU-464RBR: 2431
  # Soviet 2nd Guards Tank Army
  SU-2GTA-HQ: 2728
  SU-16GTD: 2726
  SU-21MRD: 2829
  SU-94GMRD: 2526
  SU-207MRD: 2628
  SU-221TR: 2726
  SU-290ART: 2728
  SU-69PON: 2728
  SU-1185AAB: 2728
  SU-112RBR: 2728
  SU-458RBR: 2728
  # Soviet Northern Group of Forces
  SU-NGF-HQ: 2234
  SU-6GMRD: 2334
  SU-20TD: 2134
  SU-83AAB: 2234
  SU-114RBR: 2234
  # East German 3rd Army
  EG-3A-HQ: 1827
  EG-4MSD: 1724
  EG-11MSD: 1924
  EG-7PD: 1527
  EG-3ART: 1827
  EG-3PON: 1827
  EG-6MSD: remove
  EG-10MSD: remove
  EG-17MSD: remove
  EG-3RBR: 1827
  EG-4RA: 1827
  # East German 5th Army
  EG-5A-HQ: 2927
  EG-1MSD: 2925
  EG-8MSD: 2825
  EG-9PD: 3127
  EG-5ART: 2927
  EG-5PON: 2927
  EG-8RA: 2927
  EG-19MSD: remove
  EG-20MSD: remove
  # Soviet Baltic Front
  SU-BAF-HQ: {day: 26, hex: 3136, edge: east, line: coastal}
  SU-149ART: {day: 26, hex: 3136, edge: east, line: coastal}
  SU-37AAB: {day: 26, hex: 3136, edge: east, line: coastal}
  SU-152RBR: {day: 26, hex: 2936, edge: east, line: coastal}
  # Soviet 11th Guards Army
  SU-11GA-HQ: {day: 26, hex: 3136, edge: east, line: coastal}
  SU-1TD: {day: 26, hex: 3236, edge: east, line: coastal}
  SU-40GTD: {day: 26, hex: 3236, edge: east, line: coastal}
  SU-1GMRD: {day: 26, hex: 3036, edge: east, line: coastal}
  SU-26GMRD: {day: 26, hex: 3036, edge: east, line: coastal}
  # Soviet Belorussian Front
  SU-BF-HQ: {day: 26, hex: 2336, edge: east, line: western}
  SU-51GART: {day: 26, hex: 2336, edge: east, line: western}
  SU-38GAAB: {day: 26, hex: 2336, edge: east, line: western}
  SU-22RBR: {day: 26, hex: 2236, edge: east, line: western}
  # Soviet 5th Guards Tank Army
  SU-5GTA-HQ: {day: 32, hex: 2336, edge: east, line: western}
  SU-8GTD: {day: 32, hex: 2336, edge: east, line: western}
  SU-29TD: {day: 32, hex: 2436, edge: east, line: western}
  SU-193TD: {day: 32, hex: 2436, edge: east, line: western}
  SU-306ART: {day: 32, hex: 2336, edge: east, line: western}
  # Soviet 7th Tank Army
  SU-7TA-HQ: {day: 38, hex: 2336, edge: east, line: western}
  SU-3GTD: {day: 38, hex: 2336, edge: east, line: western}
  SU-34TD: {day: 38, hex: 2436, edge: east, line: western}
  SU-37GTD: {day: 38, hex: 2436, edge: east, line: western}
  SU-231ART: {day: 38, hex: 2336, edge: east, line: western}
  # Soviet 28th Army
  SU-28A-HQ: {day: 26, hex: 2336, edge: east, line: western}
  SU-6GTD: {day: 26, hex: 2436, edge: east, line: western}
  SU-28TD: {day: 26, hex: 2436, edge: east, line: western}
  SU-50GMRD: {day: 26, hex: 2236, edge: east, line: western}
  SU-111ART: {day: 26, hex: 2236, edge: east, line: western}
  # Soviet Carpathian Front
  SU-CF-HQ: {day: 30, hex: 1936, edge: east, line: silesian}
  SU-26ART: {day: 30, hex: 1936, edge: east, line: silesian}
  SU-39AAB: {day: 30, hex: 1936, edge: east, line: silesian}
  SU-35RBR: {day: 30, hex: 1836, edge: east, line: silesian}
  # Soviet 8th Tank Army
  SU-8TA-HQ: {day: 36, hex: 1936, edge: east, line: silesian}
  SU-23TD: {day: 36, hex: 1936, edge: east, line: silesian}
  SU-30GTD: {day: 36, hex: 2036, edge: east, line: silesian}
  SU-404ART: {day: 36, hex: 1936, edge: east, line: silesian}
  # Soviet 13th Army
  SU-13A-HQ: {day: 30, hex: 1936, edge: east, line: silesian}
  SU-51GMRD: {day: 30, hex: 2036, edge: east, line: silesian}
  SU-97GMRD: {day: 30, hex: 2036, edge: east, line: silesian}
  SU-161MRD: {day: 30, hex: 1836, edge: east, line: silesian}
  # Soviet 38th Army
  SU-38A-HQ: {day: 42, hex: 1936, edge: east, line: silesian}
  SU-17GMRD: {day: 42, hex: 1936, edge: east, line: silesian}
  SU-70GMRD: {day: 42, hex: 2036, edge: east, line: silesian}
  SU-128GMRD: {day: 42, hex: 2036, edge: east, line: silesian}
  # Hungarian 5th Army
  HU-5A-HQ: remove
  HU-5RBR: remove
  HU-1C-HQ: remove
  HU-1C-25: remove
  HU-1C-31: remove
  HU-1C-33: remove
  HU-2C-HQ: remove
  HU-2C-14: remove
  HU-2C-26: remove
  HU-2C-63: remove
  HU-3C-HQ: remove
  HU-3C-5: remove
  HU-3C-62: remove
  HU-3C-145: remove
  # Soviet independent units
  SU-357GPR: {day: 16, hex: 2131}
  # Polish Coastal Front
  PL-F-HQ: 2834
  PL-6BPD: 2834
  PL-1ART: 2834
  PL-3RBR: 2834
  PL-4CHEM: 2834
  # Polish 1st Army
  PL-1A-HQ: 2934
  PL-8DZ: 2832
  PL-12DZ: 3034
  PL-15DZ: 2935
  PL-16DP: 2734
  PL-20DP: 3135
  PL-6ART: 2934
  PL-3PON: 2934
  PL-2RBR: 2934
  # Polish 2nd Army
  PL-2A-HQ: remove
  PL-2DZ: remove
  PL-4DZ: remove
  PL-5DP: remove
  PL-10DP: remove
  PL-11DP: remove
  PL-5ART: remove
  PL-6PON: remove
  PL-18RBR: remove
  # Polish 4th Army
  PL-4A-HQ: remove
  PL-1DZ: remove
  PL-3DZ: remove
  PL-9DZ: remove
  PL-32RBR: remove
  # Soviet Central Group of Forces
  SU-CGF-HQ: 1433
  SU-15GTD: 1432
  SU-18GMRD: 1532
  SU-30GMRD: 1332
  SU-211ART: 1433
  SU-901AAB: 1433
  SU-185RBR: 1433
  # Soviet 28th Army Corps
  SU-28AC-HQ: 1435
  SU-31TD: 1435
  SU-48MRD: 1335
  # Czechoslovak 1st Army
  CS-1A-HQ: 1330
  CS-1TD: 1431
  CS-2MSD: 1129
  CS-19MSD: 1230
  CS-20MSD: 1428
  CS-322ART: 1330
  CS-91PON: 1330
  CS-321RBR: 1330
  # Czechoslovak 4th Army
  CS-4A-HQ: 1132
  CS-4TD: 1134
  CS-9TD: 1031
  CS-3MSD: 0933
  CS-15MSD: 1233
  CS-332ART: 1132
  CS-331RBR: 1132
  # Czechoslovak 2nd Army
  CS-2A-HQ: 1235
  CS-13TD: 1235
  CS-14TD: 1135
