redstrike: scenario
format: 1
extends: we-didnt-start-the-fire
name: land-of-confusion
title: Land of Confusion
briefing: >-
  1 August 1989. The talks in Geneva lasted three weeks, and both sides used them. NATO's corps are
  dug in along the border, with the American III Corps behind them and the carriers in the Norwegian
  Sea. The armies of Poland and the western Soviet Union are closing up to the front. There will be
  no surprise, and the depots are full. Bonn has been promised that no city will be given up: NATO
  scores for those near the border, and both sides for wearing the other down.
provenance:
  kind: reconstructed
  method: >-
    Section 31 prints the subject, the length, the starting supply and the days of mobilisation. The
    rest is model-made. NATO's corps stand in their real order from north to south, but the positions
    follow no real war plan.

sides:
  nato: {mobilised: 16, supply: 1500, income: 170, income_with_cards: 140}
  wp: {mobilised: 20, supply: 1500}

# Most of what there was to send is in the depots already.
lines:
  coastal: {supply: 30, supply_with_cards: 20}
  western: {supply: 40, supply_with_cards: 30}
  silesian: {supply: 40, supply_with_cards: 30}
  central: {supply: 30, supply_with_cards: 20}

mines: {belts: 4}
escalation: {prewar_release: true}

prewar:
  - {side: nato, allowance: 0.25}
  - {side: wp, allowance: 0.5}

special_rules:
  prepared-ground:
    text: NATO has had time to lay its minefields and dig its positions
    when: {count: turn, at_most: 3}
    then: {do: shift-attacks, side: wp, amount: -1}

victory:
  awards:
    small-allies: remove
    river-lines: remove
    rhine-held: {points: 20}
    forward-defence:
      text: Kiel, Hamburg, Bremen, Hannover, Kassel, Frankfurt, Nuremberg and Munich
      side: nato
      points: 8
      each: {count: hexes, side: nato, where: [3222, 2822, 2619, 2321, 1820, 1318, 1024, 0526]}
    pact-worn-down:
      text: the Pact has lost 60 regiments
      side: nato
      points: 20
      when: {count: eliminated, side: wp, at_least: 60}
    nato-worn-down:
      text: NATO has lost 60 regiments
      side: wp
      points: 20
      when: {count: eliminated, side: nato, at_least: 60}

# The other formations join those at the front. The latest arrivals are still where they entered.
setup:
  # US Seventh Army
  US-7A-HQ: 1220
  # US V Corps
  US-V-HQ: 1519
  US-41FA: 1519
  US-130ENG: 1519
  US-194AB: 1419
  US-197IB: 2011
  US-1-32FA: 1519
  US-3-32FA: 1418
  US-8ID-HQ: 1420
  US-8ID-1: 1521
  US-8ID-2: 1421
  US-8ID-3: 1521
  US-4ID-HQ: 1419
  US-4ID-1: 1520
  US-4ID-2: 1520
  US-4ID-3: 1520
  # US VII Corps
  US-VII-HQ: 1224
  US-17FA: 1224
  US-72FA: 1224
  US-210FA: 1224
  US-7ENG: 1224
  US-1-12FA: 1224
  US-2-12FA: 1224
  US-3-12FA: 1124
  US-1AD-HQ: 1326
  US-1AD-1: 1425
  US-1AD-2: 1327
  US-1AD-3: 1425
  US-1ID-HQ: 1223
  US-1ID-1: 1324
  US-1ID-2: 1324
  US-1ID-3: 1324
  # US III Corps
  US-III-HQ: 2317
  US-3ACR: 2418
  US-75FA: 2317
  US-2AD-HQ: 2518
  US-2AD-1: 2519
  US-2AD-2: 2519
  US-2AD-3: 2519
  US-1CD-HQ: 2318
  US-1CD-1: 2319
  US-1CD-2: 2319
  # US XVIII Airborne Corps
  US-82AB-HQ: 1916
  US-82AB-1: 1916
  US-82AB-2: 1916
  US-82AB-3: 1916
  US-24ID-HQ: 2011
  US-24ID-1: 2011
  US-24ID-2: 2011
  # British Army of the Rhine (Northern Army Group)
  UK-BAOR-HQ: 2118
  # British I Corps
  UK-I-HQ: 2120
  UK-1ART: 2120
  UK-28ENG: 2120
  UK-50MSL: 2120
  UK-3AD-HQ: 2220
  UK-3AD-4: 2221
  UK-3AD-6: 2221
  UK-3AD-33: 2221
  UK-2ID-HQ: 2219
  UK-2ID-24: 2219
  UK-2ID-15: 2220
  UK-2ID-49: 2220
  # British independent units
  UK-1INF: 3122
  UK-PARA: 2321
  # Dutch I Corps
  NL-I-HQ: 2621
  NL-101ART: 2621
  NL-101ENG: 2621
  NL-101INF: 2722
  NL-102REC: 2722
  NL-129ART: 2621
  NL-1D-HQ: 2722
  NL-1D-11: 2724
  NL-1D-12: 2723
  NL-1D-13: 2724
  NL-1D-REC: 2723
  NL-4D-HQ: 2623
  NL-4D-41: 2624
  NL-4D-42: 2624
  NL-4D-43: 2624
  NL-4D-REC: 2624
  NL-5D-HQ: 2721
  NL-5D-51: 2721
  NL-5D-52: 2721
  NL-5D-53: 2721
  # West German III Corps
  GE-III-HQ: 1719
  GE-26LL: 1719
  GE-III-ART: 1719
  GE-III-ENG: 1719
  GE-350RAK: 1719
  GE-310ABC: 1719
  GE-5PZ-HQ: 1720
  GE-5PZ-13: 1722
  GE-5PZ-14: 1721
  GE-5PZ-15: 1722
  GE-5PZ-REC: 1721
  GE-12PZ-HQ: 1321
  GE-12PZ-34: 1422
  GE-12PZ-35: 1522
  GE-12PZ-36: 1422
  GE-12PZ-REC: 1522
  # West German I Corps
  GE-I-HQ: 2420
  GE-27LL: 2420
  GE-I-ART: 2420
  GE-I-ENG: 2420
  GE-110ABC: 2420
  GE-150RAK: 2420
  GE-3PZ-HQ: 2622
  GE-3PZ-7: 2622
  GE-3PZ-8: 2622
  GE-3PZ-9: 2622
  GE-3PZ-REC: 2622
  GE-7PZ-HQ: 2421
  GE-7PZ-19: 2421
  GE-7PZ-20: 2421
  GE-7PZ-21: 2421
  GE-7PZ-REC: 2421
  GE-11PG-HQ: 2422
  GE-11PG-31: 2524
  GE-11PG-32: 2423
  GE-11PG-33: 2524
  GE-11PG-REC: 2423
  # West German II Corps
  GE-II-HQ: 0926
  GE-25LL: 0926
  GE-II-ART: 0926
  GE-II-ENG: 0926
  GE-210ABC: 0926
  GE-250RAK: 0926
  GE-1GEB-HQ: 0928
  GE-1GEB-22: 1028
  GE-1GEB-23: 0929
  GE-1GEB-24: 1028
  GE-1GEB-REC: 0929
  GE-10PZ-HQ: 0927
  GE-10PZ-28: 0829
  GE-10PZ-29: 1027
  GE-10PZ-30: 0829
  GE-10PZ-REC: 1027
  # Allied Land Forces Schleswig-Holstein and Jutland
  GE-LANDJUT-HQ: 3022
  GE-650RAK: 3022
  # Belgian I Corps
  BE-I-HQ: 1920
  BE-3ART: 1920
  BE-1ID-HQ: 1920
  BE-1ID-1: 2021
  BE-1ID-7: 1921
  BE-1ID-12: 2021
  # French First Army
  FR-1A-HQ: 0919
  # French I Corps
  FR-I-HQ: 1019
  FR-1DB: 1120
  FR-15RA: 1019
  FR-7DB: 1020
  FR-74RA: 1019
  # French II Corps
  FR-II-HQ: 0822
  FR-3DB: 0823
  FR-5DB: 0923
  FR-15DI: 0824
  FR-32RA: 0822
  FR-10RG: 0822
  # French III Corps
  FR-III-HQ: 1712
  FR-2DB: 1813
  FR-10DB: 1713
  FR-8DI: 1714
  FR-4RA: 1712
  FR-3RA: 1712
  # French Rapid Action Force
  FR-FAR-HQ: 0921
  FR-6DLB: 0922
  FR-9DIMA: 0922
  FR-11DP: 0921
  FR-27DA: 0922
  FR-4DAM-HQ: 0921
  FR-1RI: 0921
  # Danish Jutland Division
  DK-JD-HQ: 3122
  DK-1JY: 3123
  DK-2JY: 3023
  DK-3JY: 3123
  # 1st Canadian Division
  CA-1D-HQ: 1124
  CA-4CMBG: 1124
  # Soviet 20th Guards Army
  SU-20GA-HQ: 2328
  SU-25TD: 2327
  SU-32GTD: 2227
  SU-90GTD: 2427
  SU-35MRD: 2228
  SU-6GMRB: 2329
  SU-387GART: 2328
  SU-44PON: 2328
  SU-27RBR: 2328
  SU-464RBR: 2328
  # Soviet Northern Group of Forces
  SU-NGF-HQ: 2028
  SU-6GMRD: 2027
  SU-20TD: 1927
  SU-83AAB: 2028
  SU-114RBR: 2028
  # Soviet Baltic Front
  SU-BAF-HQ: 2832
  SU-149ART: 2832
  SU-37AAB: 2832
  SU-152RBR: 2832
  # Soviet 11th Guards Army
  SU-11GA-HQ: 2731
  SU-1TD: 2730
  SU-40GTD: 2630
  SU-1GMRD: 2631
  SU-26GMRD: 2830
  # Soviet Belorussian Front
  SU-BF-HQ: 2232
  SU-51GART: 2232
  SU-38GAAB: 2232
  SU-22RBR: 2232
  # Soviet 5th Guards Tank Army
  SU-5GTA-HQ: 2333
  SU-8GTD: 2332
  SU-29TD: 2233
  SU-193TD: 2432
  SU-306ART: 2333
  # Soviet 28th Army
  SU-28A-HQ: 2130
  SU-6GTD: 2129
  SU-28TD: 2029
  SU-50GMRD: 2229
  SU-111ART: 2130
  # Soviet Carpathian Front
  SU-CF-HQ: 1932
  SU-26ART: 1932
  SU-39AAB: 1932
  SU-35RBR: 1932
  # Soviet 8th Tank Army
  SU-8TA-HQ: 1934
  SU-23TD: 1933
  SU-30GTD: 2033
  SU-404ART: 1934
  # Soviet 13th Army
  SU-13A-HQ: 1829
  SU-51GMRD: 1828
  SU-97GMRD: 1728
  SU-161MRD: 1729
  # Polish Coastal Front
  PL-F-HQ: 2729
  PL-6BPD: 2729
  PL-1ART: 2729
  PL-3RBR: 2729
  PL-4CHEM: 2729
  # Polish 1st Army
  PL-1A-HQ: 2928
  PL-8DZ: 2927
  PL-12DZ: 3027
  PL-15DZ: 2827
  PL-16DP: 2828
  PL-20DP: 3028
  PL-6ART: 2928
  PL-3PON: 2928
  PL-2RBR: 2928
  # Polish 2nd Army
  PL-2A-HQ: 2628
  PL-2DZ: 2627
  PL-4DZ: 2527
  PL-5DP: 2528
  PL-10DP: 2727
  PL-11DP: 2728
  PL-5ART: 2628
  PL-6PON: 2628
  PL-18RBR: 2628
  # Soviet Central Group of Forces
  SU-CGF-HQ: 1330
  SU-15GTD: 1429
  SU-18GMRD: 1330
  SU-30GMRD: 1229
  SU-211ART: 1330
  SU-901AAB: 1229
  SU-185RBR: 1330
  # Soviet 28th Army Corps
  SU-28AC-HQ: 1430
  SU-31TD: 1430
  SU-48MRD: 1331
  # Czechoslovak 2nd Army
  CS-2A-HQ: 1233
  CS-13TD: 1232
  CS-14TD: 1132

# The fleets are at their war stations.
naval_setup:
  NATO-C1: remove  # it has landed its troops
  # Belgian Navy
  BE-F910: {hex: 2004, in_port: false}
  # Canadian Maritime Command in the Atlantic
  CA-DDH282: {hex: B3, in_port: false}
  CA-DDH266: {hex: A2, in_port: false}
  CA-SS72: {hex: D4, in_port: false}
  # Royal Danish Navy
  DK-F354: {hex: 4225, in_port: false}
  DK-TBE: {hex: 3528, in_port: false}
  DK-N80: {hex: 3424, in_port: false}
  DK-N82: {hex: 3628, in_port: false}
  DK-UBE: {hex: 3530, in_port: false}
  # Royal Netherlands Navy
  NL-F801: {hex: 2507, in_port: false}
  NL-F807: {hex: 2507, in_port: false}
  NL-F812: {hex: 2105, in_port: false}
  NL-MCM: {hex: 2207, in_port: false}
  NL-S806: {hex: I16, in_port: false}
  # French Navy in the Atlantic, with a carrier group from Toulon
  FR-D644: {hex: B13, in_port: false}
  FR-D610: {hex: C14, in_port: false}
  FR-MCM: {hex: C15, in_port: false}
  FR-S620: {hex: B12, in_port: false}
  FR-S615: {hex: J13}
  # Royal Norwegian Navy
  NO-F300: {hex: J17, in_port: false}
  NO-MTB: {hex: L18, in_port: false}
  NO-MTB2: {hex: P21, in_port: false}
  NO-UVB: {hex: N19, in_port: false}
  NO-UVB2: {hex: P21, in_port: false}
  # Royal Navy
  UK-R05: {hex: I13, in_port: false}
  UK-R07: {hex: D11}
  UK-D95: {hex: I13, in_port: false}
  UK-D97: {hex: H16, in_port: false}
  UK-F92: {hex: I13, in_port: false}
  UK-F94: {hex: D11}
  UK-F99: {hex: C13, in_port: false}
  UK-F57: {hex: C14, in_port: false}
  UK-MCM1: {hex: 2003, in_port: false}
  UK-S107: {hex: P19}
  UK-S87: {hex: N17, in_port: false}
  UK-S104: {hex: K15, in_port: false}
  UK-S108: {hex: K13, in_port: false}
  UK-S19: {hex: J15, in_port: false}
  UK-S22: {hex: K16}
  # US Second Fleet and the Atlantic convoys
  US-CVN71: {hex: L15}
  US-CVN69: {hex: G10}
  US-CV66: {hex: J12}
  US-BB64: {hex: H13}
  US-CGN37: {hex: J12}
  US-CGN38: {hex: L15}
  US-CG47: {hex: L15}
  US-CG55: {hex: J12}
  US-CG48: {hex: G10}
  US-DD963: {hex: L15}
  US-DD969: {hex: A3}
  US-SSN690: {hex: O18}
  US-SSN714: {hex: M16}
  US-SSN719: {hex: L13}
  US-SSN709: {hex: M8}
  US-SSN637: {hex: Q20}
  US-SSN653: {hex: F10}
  US-SSBN658: {hex: M15, in_port: false}
  US-SSBN657: {hex: L14}
  # West German Navy
  GE-1ZG: {hex: 3016, in_port: false}
  GE-2ZG: {hex: 3016, in_port: false}
  GE-4FG: {hex: 3414, in_port: false}
  GE-2SG: {hex: 3323, in_port: false}
  GE-7SG: {hex: 3323, in_port: false}
  GE-3SG: {hex: 3424, in_port: false}
  GE-3UG: {hex: 3634, in_port: false}
  # East German Navy
  EG-4FL: {hex: 3227, in_port: false}
  EG-6FL: {hex: 3329, in_port: false}
  EG-MCM: {hex: 3227, in_port: false}
  # Polish Navy
  PL-271: {hex: F19, in_port: false}
  PL-3FO: {hex: 3334, in_port: false}
  PL-291: {hex: 3436, in_port: false}
  # Soviet Northern and Baltic Fleets
  SU-KIEV: {hex: P24, in_port: false}
  SU-BAKU: {hex: Q21}
  SU-SAG1: {hex: Q21}
  SU-SAG2: {hex: Q21}
  SU-SAG3: {hex: P24, in_port: false}
  SU-SAG4: {hex: P24, in_port: false}
  SU-SAG5: {hex: Q24, in_port: false}
  SU-SAG6: {hex: Q24, in_port: false}
  SU-SAG12: {hex: Q24, in_port: false}
  SU-SAG13: {hex: Q21}
  SU-SSN1: {hex: F7}
  SU-SSN2: {hex: C8}
  SU-SSN3: {hex: E11}
  SU-SSN4: {hex: N16, in_port: false}
  SU-SSN5: {hex: H10, in_port: false}
  SU-SSN6: {hex: M14}
  SU-SSGN1: {hex: N15}
  SU-SSGN2: {hex: G11}
  SU-SSGN3: {hex: O16, in_port: false}
  SU-SSGN4: {hex: P17, in_port: false}
  SU-SS1: {hex: M18}
  SU-SS2: {hex: 4208}
  SU-SS4: {hex: J16, in_port: false}
  SU-SSBN2: {hex: O15}
  SU-SSBN3: {hex: G6}
  SU-SSBN4: {hex: Q18, in_port: false}
  SU-SAG7: {hex: 3335, in_port: false}
  SU-SAG8: {hex: 3335, in_port: false}
  SU-SAG9: {hex: 3232}
  SU-SAG10: {hex: 3232, in_port: false}
  SU-SAG11: {hex: 3331, in_port: false}
  SU-SAG15: {hex: F19, in_port: false}
  SU-MCM: {hex: 3232, in_port: false}
  SU-SS3: {hex: 3435, in_port: false}
  SU-SS5: {hex: 4814, in_port: false}
