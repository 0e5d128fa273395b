# The other three campaigns extend this one, so it holds what they share: the forces, the sites and
# one schedule of reinforcements, by day of mobilisation.
redstrike: scenario
format: 1
name: 99-red-balloons
title: 99 Red Balloons
kind: campaign
briefing: >-
  1 August 1989. Five days of summer manoeuvres in East Germany were not manoeuvres. NATO gave the
  alarm yesterday: its brigades are leaving their barracks, most of the Dutch and Belgians are still
  at home, and the Americans' reinforcements are an ocean away. Neither side has stocks for a long
  war. The Pact wins outright if it reaches the Channel, or has the whole Ruhr within a fortnight.
  NATO must trade ground for time, and keep the Ruhr and the Rhine.
provenance:
  kind: reconstructed
  method: >-
    Section 31 prints the subject, the length, the starting supply and the days of mobilisation. The
    rest is model-made and follows no real war plan. Units start in their garrisons, or as near as
    stacking and the Pact's supply ranges allow.

turns: 15
initiative: wp
rules: advanced
map: central-europe
strategic_map: north-atlantic
escalation: {nuclear: true, chemical: true}
oob:
  - ground-types
  - marines
  - belgian-army
  - british-army
  - canadian-army
  - czechoslovak-army
  - danish-army
  - dutch-army
  - east-german-army
  - french-army
  - hungarian-army
  - italian-army
  - luxembourg-army
  - norwegian-army
  - polish-army
  - soviet-army
  - spanish-army
  - us-army
  - west-german-army
  - soviet-central-group
  - aircraft-types
  - ship-classes
  - belgian-air-force
  - belgian-navy
  - british-army-aviation
  - canadian-air-force
  - canadian-navy
  - danish-air-force
  - danish-navy
  - dutch-air-force
  - dutch-navy
  - european-naval-aviation
  - french-air-force
  - french-army-aviation
  - french-navy
  - nato-early-warning
  - norwegian-air-force
  - norwegian-navy
  - royal-air-force
  - royal-navy
  - swedish-air-force
  - us-air-force
  - us-army-aviation
  - us-naval-aviation
  - us-navy
  - west-german-air-force
  - west-german-army-aviation
  - west-german-navy
  - czechoslovak-air-force
  - east-german-air-force
  - east-german-army-aviation
  - east-german-navy
  - pact-naval-aviation
  - polish-air-force
  - polish-navy
  - soviet-air-force
  - soviet-army-aviation
  - soviet-navy

# In war, the national corps pass to the allied commands. Seventh Army stands for the Central Army Group.
units:
  DK-JD-HQ: {parent: GE-LANDJUT-HQ, provenance: &allied {kind: reconstructed, method: "The allied chain of command in war, from a model's knowledge."}}
  NL-I-HQ: &northag {parent: UK-BAOR-HQ, provenance: *allied}
  GE-I-HQ: *northag
  BE-I-HQ: *northag
  US-III-HQ: *northag
  GE-III-HQ: &centag {parent: US-7A-HQ, provenance: *allied}
  GE-II-HQ: *centag
  CA-1D-HQ: *centag

sides:
  nato:
    mobilised: 1
    supply: 500
    income: 200
    income_with_cards: 170
    rail: 12
    transport: 4
    air_transport: 3
    amphibious_transport: 2
    reconnaissance: 8
    emergency_bases: 6
    special_forces: 4
  wp:
    mobilised: 5
    supply: 500
    rail: 18
    transport: 3
    air_transport: 4
    amphibious_transport: 3
    reconnaissance: 6
    emergency_bases: 4
    special_forces: 8

# All the Pact's income comes by these.
lines:
  coastal: {supply: 50, supply_with_cards: 40}
  western: {supply: 80, supply_with_cards: 70}
  silesian: {supply: 60, supply_with_cards: 50}
  central: {supply: 50, supply_with_cards: 40}

prewar:
  - {side: nato, allowance: 0.5}
  - {side: wp, allowance: 1}

sites:
  p1: {kind: pomcus, hex: 1118, name: Mannheim}
  p2: {kind: pomcus, hex: 1115, name: Miesau}
  p3: {kind: pomcus, hex: 0915, name: Pirmasens}
  p4: {kind: pomcus, hex: 1913, name: Herongen}
  p5: {kind: pomcus, hex: 1711, name: Zutendaal}
  p6: {kind: pomcus, hex: 2514, name: Coevorden}
  europoort-oil: {kind: oil-terminal, hex: 2109, name: Europoort}
  wilhelmshaven-oil: {kind: oil-terminal, hex: 2817, name: Wilhelmshaven}
  antwerp-oil: {kind: oil-terminal, hex: 1808, name: Antwerp}
  fredericia-oil: {kind: oil-terminal, hex: 3722, name: Fredericia}
  ingolstadt-oil: {kind: oil-terminal, hex: 0825, name: Ingolstadt}
  rostock-oil: {kind: oil-terminal, hex: 3127, name: Rostock}
  schwedt-oil: {kind: oil-terminal, hex: 2732, name: Schwedt}
  leuna-oil: {kind: oil-terminal, hex: 1927, name: Leuna}
  ekofisk: {kind: oil-rig, hex: 4108, side: nato, name: Ekofisk}
  valhall: {kind: oil-rig, hex: 4008, side: nato, name: Valhall}
  ula: {kind: oil-rig, hex: 4407, side: nato, name: Ula}
  fulmar: {kind: oil-rig, hex: 4205, side: nato, name: Fulmar}
  gorm: {kind: oil-rig, hex: 3711, side: nato, name: Gorm}
  dan: {kind: oil-rig, hex: 3712, side: nato, name: Dan}
  brokdorf-plant: {kind: nuclear-plant, hex: 2921, name: Brokdorf}
  krummel-plant: {kind: nuclear-plant, hex: 2723, name: Krümmel}
  unterweser-plant: {kind: nuclear-plant, hex: 2818, name: Unterweser}
  grohnde-plant: {kind: nuclear-plant, hex: 2220, name: Grohnde}
  emsland-plant: {kind: nuclear-plant, hex: 2415, name: Emsland}
  biblis-plant: {kind: nuclear-plant, hex: 1218, name: Biblis}
  grafenrheinfeld-plant: {kind: nuclear-plant, hex: 1322, name: Grafenrheinfeld}
  isar-plant: {kind: nuclear-plant, hex: 0728, name: Isar}
  gundremmingen-plant: {kind: nuclear-plant, hex: 0622, name: Gundremmingen}
  doel-plant: {kind: nuclear-plant, hex: 1908, name: Doel}
  cattenom-plant: {kind: nuclear-plant, hex: 1012, name: Cattenom}
  greifswald-plant: {kind: nuclear-plant, hex: 3131, name: Greifswald}
  rheinsberg-plant: {kind: nuclear-plant, hex: 2729, name: Rheinsberg}

intended:
  out-of-range: [SU-88OMAPIB]  # Kilpyavr has no room for it until a regiment there is lost

special_rules:
  surprise:
    text: NATO's brigades are caught on the march
    when: {count: turn, at_most: 1}
    then: {do: shift-attacks, side: wp, amount: 1}
  french-reserves:
    text: France sends the divisions of its schools once the Pact is over the Rhine
    once: true
    when: {count: units, side: wp, where: west-of-rhine}
    then: {do: release, units: [FR-12DLB, FR-14DLB]}
  last-reserves:
    text: NATO sends all that it has left once eight cities have fallen
    once: true
    when: {count: captured, side: wp, target: city, at_least: 8}
    then: {do: release, side: nato}
  long-lines:
    text: With fourteen cities taken, the Pact has outrun its depots
    when: {count: captured, side: wp, target: city, at_least: 14}
    then: {do: shift-attacks, side: wp, amount: -2}
  strategic-reserve:
    text: Moscow sends its strategic reserve once the Pact is down to 160 regiments
    once: true
    when:
      - {count: turn, at_least: 5}
      - {count: regiments, side: wp, at_most: 160}
    then: {do: release, side: wp}

victory:
  automatic:
    lightning-war:
      text: the whole Ruhr has fallen within a fortnight
      side: wp
      when:
        - {count: turn, at_most: 7}
        - {count: hexes, side: wp, where: ruhr, supplied: true, at_least: 8}
  awards:
    ruhr-held:
      {text: hexes of the Ruhr held, side: nato, points: 6, each: {count: hexes, side: nato, where: ruhr}}
    rhine-held:
      text: the Pact has no bridgehead over the Rhine
      side: nato
      points: 50
      when: {count: regiments, side: wp, where: west-of-rhine, at_most: 11.5}
  levels: {marginal: 1, tactical: 20, strategic: 45, total: 80}

# A special reinforcement that is aboard no convoy waits for a card or a special rule.
setup:
  # US Seventh Army
  US-7A-HQ: 1018
  US-2-9FA: 0721
  US-4-9FA: 0920
  US-18ENG: 0817
  US-1-9FA: 0621
  # US V Corps
  US-V-HQ: 1318
  US-11ACR: 1521
  US-41FA: 1319
  US-42FA: 1519
  US-130ENG: 1319
  US-194AB: {day: 10, pomcus: p3}
  US-197IB: {arrival: special, hex: 2109}  # aboard NATO-C1
  US-1-32FA: 1319
  US-2-32FA: 1519
  US-3-32FA: 1318
  US-3AD-HQ: 1318
  US-3AD-1: 1518
  US-3AD-2: 1419
  US-3AD-3: 1418
  US-8ID-HQ: 1216
  US-8ID-1: 1317
  US-8ID-2: 1115
  US-8ID-3: 1118
  US-4ID-HQ: {day: 8, pomcus: p2}
  US-4ID-1: {day: 8, pomcus: p2}
  US-4ID-2: {day: 8, pomcus: p2}
  US-4ID-3: {day: 8, pomcus: p2}
  # US VII Corps
  US-VII-HQ: 0819
  US-2ACR: 1024
  US-17FA: 0623
  US-72FA: 1220
  US-210FA: 1124
  US-7ENG: 0819
  US-1-12FA: 0922
  US-2-12FA: 1124
  US-3-12FA: 1219
  US-1AD-HQ: 1023
  US-1AD-1: 1126
  US-1AD-2: 1124
  US-1AD-3: 1324
  US-3ID-HQ: 1221
  US-3ID-1: 1322
  US-3ID-2: 1222
  US-3ID-3: 1320
  US-1ID-HQ: {day: 4, pomcus: p1}
  US-1ID-1: {day: 4, pomcus: p1}
  US-1ID-2: {day: 4, pomcus: p1}
  US-1ID-3: 0721
  # US III Corps
  US-III-HQ: {day: 6, pomcus: p4}
  US-3ACR: {day: 6, pomcus: p3}
  US-75FA: {day: 10, pomcus: p5}
  US-212FA: {day: 14, pomcus: p6}
  US-420ENG: {day: 14, pomcus: p6}
  US-2AD-HQ: {day: 6, pomcus: p4}
  US-2AD-1: {day: 6, pomcus: p4}
  US-2AD-2: {day: 6, pomcus: p4}
  US-2AD-3: 2719
  US-1CD-HQ: {day: 10, pomcus: p5}
  US-1CD-1: {day: 10, pomcus: p5}
  US-1CD-2: {day: 10, pomcus: p5}
  US-1CD-155: {arrival: special, hex: 2109}  # aboard NATO-C4
  US-5ID-HQ: {day: 14, pomcus: p6}
  US-5ID-1: {day: 14, pomcus: p6}
  US-5ID-2: {day: 14, pomcus: p6}
  US-5ID-256: {arrival: special, hex: 2109}  # aboard NATO-C4
  # US XVIII Airborne Corps
  US-XVIII-HQ: {day: 12, hex: 1708}
  US-18FA: {arrival: special, hex: 1905}  # aboard NATO-C3
  US-20ENG: {day: 12, hex: 1708}
  US-82AB-HQ: {day: 4, hex: 1708}
  US-82AB-1: {day: 4, hex: 1708}
  US-82AB-2: {day: 4, hex: 1708}
  US-82AB-3: {day: 4, hex: 1708}
  US-101AB-HQ: {arrival: special, hex: 1905}  # aboard NATO-C3
  US-101AB-1: {arrival: special, hex: 1905}  # aboard NATO-C3
  US-101AB-2: {arrival: special, hex: 1905}  # aboard NATO-C3
  US-101AB-3: {arrival: special, hex: 1905}  # aboard NATO-C3
  US-24ID-HQ: {arrival: special, hex: 2109}  # aboard NATO-C1
  US-24ID-1: {arrival: special, hex: 2109}  # aboard NATO-C1
  US-24ID-2: {arrival: special, hex: 2109}  # aboard NATO-C1
  US-24ID-48: {arrival: special, hex: 2109}  # aboard NATO-C4
  # US 9th Infantry Division (Motorized)
  US-9ID-HQ: {arrival: special, hex: 1808}  # aboard NATO-C2
  US-9ID-1: {arrival: special, hex: 1808}  # aboard NATO-C2
  US-9ID-2: {arrival: special, hex: 1808}  # aboard NATO-C2
  US-9ID-3: {arrival: special, hex: 1808}  # aboard NATO-C2
  # US 35th Infantry Division (Mechanized)
  US-35ID-HQ: {arrival: special, hex: 1808}  # aboard NATO-C5
  US-35ID-67: {arrival: special, hex: 1808}  # aboard NATO-C5
  US-35ID-69: {arrival: special, hex: 1808}  # aboard NATO-C5
  US-35ID-149: {arrival: special, hex: 1808}  # aboard NATO-C5
  # US 49th Armored Division
  US-49AD-HQ: {arrival: special, hex: 2006}  # aboard NATO-C6
  US-49AD-1: {arrival: special, hex: 2006}  # aboard NATO-C6
  US-49AD-2: {arrival: special, hex: 2006}  # aboard NATO-C6
  US-49AD-3: {arrival: special, hex: 2006}  # aboard NATO-C6
  # American independent units
  US-4MEB: {arrival: special, hex: 3719}
  US-6MEB: {day: 18, hex: 3719}
  US-BERLIN: 2429
  US-107ACR: {arrival: special, hex: 2109}  # aboard NATO-C4
  US-278ACR: {arrival: special, hex: 1808}
  US-30IB: {arrival: special, hex: 1808}
  US-31AB: {arrival: special, hex: 1808}
  US-218IB: {arrival: special, hex: 1808}
  # British Army of the Rhine (Northern Army Group)
  UK-BAOR-HQ: 1812
  # British I Corps
  UK-I-HQ: 2218
  UK-1ART: 1916
  UK-28ENG: 2220
  UK-QDG: 2223
  UK-16-5L: 2218
  UK-50MSL: 1917
  UK-1AD-HQ: 2520
  UK-1AD-7: 2621
  UK-1AD-12: 2217
  UK-1AD-22: 2522
  UK-3AD-HQ: 2017
  UK-3AD-4: 2116
  UK-3AD-6: 2017
  UK-3AD-33: 2018
  UK-4AD-HQ: 2218
  UK-4AD-11: 2319
  UK-4AD-20: 2119
  UK-4AD-19: {day: 2, hex: 1905}
  UK-2ID-HQ: {day: 4, hex: 1905}
  UK-2ID-24: {day: 4, hex: 1905}
  UK-2ID-15: {day: 8, hex: 1905}
  UK-2ID-49: {day: 8, hex: 1905}
  # British independent units
  UK-3CDO: {arrival: special, hex: 3719}
  UK-BERLIN: 2429
  UK-1INF: {day: 6, hex: 3719}
  UK-5AB: {arrival: special, hex: 1905}
  UK-PARA: {day: 8, hex: 1905}
  UK-51INF: {arrival: special, hex: 1905}
  UK-52INF: {arrival: special, hex: 1905}
  # Dutch I Corps
  NL-I-HQ: 2212
  NL-101ART: 2112
  NL-101ENG: 2412
  NL-101INF: {day: 4, hex: 2211, arrival: mobilised}
  NL-102REC: {day: 4, hex: 2210, arrival: mobilised}
  NL-129ART: 2513
  NL-1D-HQ: 2212
  NL-1D-11: 2212
  NL-1D-12: 2312
  NL-1D-13: 2010
  NL-1D-REC: 2312
  NL-4D-HQ: 2312
  NL-4D-41: 2720
  NL-4D-42: 2614
  NL-4D-43: 2513
  NL-4D-REC: 2720
  NL-5D-HQ: {day: 4, hex: 2212, arrival: mobilised}
  NL-5D-51: {day: 4, hex: 2010, arrival: mobilised}
  NL-5D-52: {day: 4, hex: 2112, arrival: mobilised}
  NL-5D-53: {day: 4, hex: 2312, arrival: mobilised}
  # Dutch independent units
  NL-1ACG: 2210
  NL-302INF: {day: 6, hex: 2009, arrival: mobilised}
  NL-304INF: {day: 6, hex: 2209, arrival: mobilised}
  # West German III Corps
  GE-III-HQ: 1415
  GE-26LL: 1013
  GE-III-ART: 1415
  GE-III-ENG: 1415
  GE-350RAK: 1516
  GE-310ABC: 0915
  GE-2PG-HQ: 1820
  GE-2PG-4: 1922
  GE-2PG-5: 1720
  GE-2PG-6: 1920
  GE-2PG-REC: 1821
  GE-5PZ-HQ: 1416
  GE-5PZ-13: 1518
  GE-5PZ-14: 1619
  GE-5PZ-15: 1415
  GE-5PZ-REC: 1722
  GE-12PZ-HQ: 1221
  GE-12PZ-34: 1415
  GE-12PZ-35: 1321
  GE-12PZ-36: 1121
  GE-12PZ-REC: 1324
  # West German I Corps
  GE-I-HQ: 2116
  GE-27LL: 2017
  GE-I-ART: 2116
  GE-I-ENG: 2319
  GE-110ABC: 2716
  GE-150RAK: 2013
  GE-1PZ-HQ: 2321
  GE-1PZ-1: 2221
  GE-1PZ-2: 2323
  GE-1PZ-3: 2420
  GE-1PZ-REC: 2323
  GE-3PZ-HQ: 2821
  GE-3PZ-7: 2821
  GE-3PZ-8: 2723
  GE-3PZ-9: 2622
  GE-3PZ-REC: 2723
  GE-7PZ-HQ: 1916
  GE-7PZ-19: 2016
  GE-7PZ-20: 1916
  GE-7PZ-21: 2119
  GE-7PZ-REC: 2119
  GE-11PG-HQ: 2617
  GE-11PG-31: 2617
  GE-11PG-32: 2719
  GE-11PG-33: 2422
  GE-11PG-REC: 2622
  # West German II Corps
  GE-II-HQ: 0621
  GE-25LL: 0718
  GE-II-ART: 0621
  GE-II-ENG: 0621
  GE-210ABC: 0222
  GE-250RAK: 0619
  GE-4PG-HQ: 0927
  GE-4PG-10: 1127
  GE-4PG-11: 0828
  GE-4PG-12: 1026
  GE-4PG-REC: 0928
  GE-1GEB-HQ: 0224
  GE-1GEB-22: 0424
  GE-1GEB-23: 0329
  GE-1GEB-24: 0727
  GE-1GEB-REC: 0730
  GE-10PZ-HQ: 0419
  GE-10PZ-28: 0621
  GE-10PZ-29: 0419
  GE-10PZ-30: 0821
  GE-10PZ-REC: 0825
  # Allied Land Forces Schleswig-Holstein and Jutland
  GE-LANDJUT-HQ: 3221
  GE-650RAK: 3321
  GE-HSB51: 3124
  GE-6PG-HQ: 3022
  GE-6PG-16: 2822
  GE-6PG-17: 2822
  GE-6PG-18: 3022
  GE-6PG-REC: 3124
  # West German Territorial Army
  GE-HSB53: 1613
  GE-HSB63: {day: 2, hex: 1917, arrival: territorial}
  GE-HSR73: {day: 2, hex: 2116, arrival: territorial}
  GE-HSR83: {day: 4, hex: 1714, arrival: territorial}
  GE-HSR93: {day: 4, hex: 1917, arrival: territorial}
  GE-HSB54: 1213
  GE-HSB64: {day: 2, hex: 0915, arrival: territorial}
  GE-HSR74: {day: 2, hex: 1519, arrival: territorial}
  GE-HSR84: {day: 4, hex: 1218, arrival: territorial}
  GE-HSR94: {day: 4, hex: 1317, arrival: territorial}
  GE-HSR76: {day: 2, hex: 1022, arrival: territorial}
  GE-HSB61: {day: 2, hex: 3321, arrival: territorial}
  GE-HSR71: {day: 2, hex: 3022, arrival: territorial}
  GE-HSR81: {day: 4, hex: 3220, arrival: territorial}
  GE-HSB52: 2415
  GE-HSB62: {day: 2, hex: 2417, arrival: territorial}
  GE-HSR72: {day: 2, hex: 2321, arrival: territorial}
  GE-HSR82: {day: 4, hex: 2619, arrival: territorial}
  GE-HSB55: 0719
  GE-HSB65: {day: 2, hex: 0321, arrival: territorial}
  GE-HSR75: {day: 2, hex: 0819, arrival: territorial}
  GE-HSR85: {day: 4, hex: 0817, arrival: territorial}
  GE-HSB56: 0725
  GE-HSB66: {day: 2, hex: 0526, arrival: territorial}
  GE-HSR86: {day: 4, hex: 0526, arrival: territorial}
  GE-HSR96: {day: 4, hex: 1024, arrival: territorial}
  # Belgian I Corps
  BE-I-HQ: 1714
  BE-RECCE: 1920
  BE-3ART: 1917
  BE-1ID-HQ: 1611
  BE-1ID-1: 1810
  BE-1ID-7: 1410
  BE-1ID-12: {day: 4, hex: 1610, arrival: mobilised}
  BE-16AD-HQ: 1917
  BE-16AD-4: 2017
  BE-16AD-17: 1717
  BE-16AD-10: {day: 4, hex: 1810, arrival: mobilised}
  # Belgian independent units
  BE-PARA: 1708
  # French First Army
  FR-1A-HQ: 0716
  # French I Corps
  FR-I-HQ: 0912
  FR-1DB: 1213
  FR-15RA: 0908
  FR-7DB: 0111
  FR-12DLB: {arrival: special, hex: 0400, edge: west}
  FR-14DLB: {arrival: special, hex: 0400, edge: west}
  FR-74RA: 0313
  # French II Corps
  FR-II-HQ: 0717
  FR-3DB: 0415
  FR-5DB: 0917
  FR-15DI: {day: 6, hex: 0400, edge: west}
  FR-32RA: 0716
  FR-10RG: 1017
  # French III Corps
  FR-III-HQ: 1604
  FR-2DB: 0801
  FR-10DB: 0907
  FR-8DI: 1302
  FR-4RA: 1205
  FR-3RA: 0707
  # French Rapid Action Force
  FR-FAR-HQ: 0902
  FR-6DLB: {day: 4, hex: 0008, edge: south}
  FR-9DIMA: {day: 6, hex: 0900, edge: west}
  FR-11DP: {day: 6, hex: 0900, edge: west}
  FR-27DA: {day: 4, hex: 0008, edge: south}
  FR-4DAM-HQ: 0712
  FR-1RI: 0714
  # French independent units
  FR-BERLIN: 2429
  FR-DRHIN: {day: 8, hex: 0716, arrival: mobilised}
  FR-102BZ: {day: 8, hex: 0801, arrival: mobilised}
  FR-107BZ: {day: 8, hex: 0111, arrival: mobilised}
  FR-108BZ: {day: 8, hex: 1302, arrival: mobilised}
  FR-110BZ: {day: 8, hex: 0907, arrival: mobilised}
  # Danish Eastern Land Command
  DK-ELK-HQ: 3626
  DK-1SJ: 3827
  DK-2SJ: 3527
  DK-1KG: {day: 2, hex: 3625, arrival: mobilised}
  DK-2KG: {day: 2, hex: 3626, arrival: mobilised}
  DK-3KG: {day: 2, hex: 3826, arrival: mobilised}
  DK-4KG: {day: 2, hex: 3728, arrival: mobilised}
  # Danish Jutland Division
  DK-JD-HQ: 3722
  DK-1JY: 3722
  DK-2JY: 4120
  DK-3JY: 3521
  # Danish Western Land Command
  DK-VLK-HQ: 3923
  DK-JKG: {day: 2, hex: 4121, arrival: mobilised}
  DK-FKG: {day: 2, hex: 3623, arrival: mobilised}
  # Danish independent units
  DK-BV: 3533
  # 1st Canadian Division
  CA-1D-HQ: 0516
  CA-4CMBG: 0516
  CA-5GBMC: {arrival: special, hex: 1808}  # aboard NATO-C2
  # Canadian independent units
  CA-1CBG: {arrival: special, hex: 1808}
  CA-SSF: {arrival: special, hex: 1808}
  # Luxembourg independent units
  LU-1BN: 1212
  # Italian independent units
  IT-SUSA: {day: 4, hex: 3728}
  IT-FOLGORE: {day: 16, hex: 0008, edge: south}
  # Spanish independent units
  SP-BRIPAC: {day: 18, hex: 0400, edge: west}
  SP-XI: {day: 24, hex: 0400, edge: west}
  SP-XII: {day: 24, hex: 0400, edge: west}
  # Norwegian independent units
  NO-7BDE: {day: 2, hex: 4818, arrival: mobilised}
  NO-8BDE: {day: 2, hex: 5014, arrival: mobilised}
  # Soviet Western Front (Western Group of Forces)
  SU-WF-HQ: 2229
  SU-34ART: 2329
  SU-35GAAB: 2132
  SU-27PON: 2128
  SU-WF-NBC: 2230
  SU-164RBR: 2232
  SU-175RBR: 1930
  SU-119RBR: 1931
  EG-5RBR: 2926
  # Soviet 3rd Shock Army
  SU-3SA-HQ: 2326
  SU-7GTD: 2127
  SU-10GTD: 2227
  SU-12GTD: 2628
  SU-47GTD: 2326
  SU-115TR: 2125
  SU-385ART: 2325
  SU-36PON: 2225
  SU-899AAB: 2326
  SU-36RBR: 2227
  SU-448RBR: 2326
  # Soviet 8th Guards Army
  SU-8GA-HQ: 1725
  SU-27GMRD: 1927
  SU-39GMRD: 1623
  SU-57GMRD: 1826
  SU-79GTD: 1726
  SU-119TR: 1823
  SU-390GART: 1623
  SU-65PON: 1826
  SU-900AAB: 1928
  SU-11RBR: 1826
  SU-449RBR: 1624
  # Soviet 1st Guards Tank Army
  SU-1GTA-HQ: 1829
  SU-9TD: 1930
  SU-11GTD: 1831
  SU-20GMRD: 1828
  SU-147TR: 1527
  SU-308ART: 1930
  SU-68PON: 1731
  SU-1044AAB: 1931
  SU-181RBR: 2127
  SU-432RBR: 1929
  # Soviet 20th Guards Army
  SU-20GA-HQ: 2430
  SU-25TD: 2630
  SU-32GTD: 2229
  SU-90GTD: 2531
  SU-35MRD: 2329
  SU-6GMRB: 2330
  SU-387GART: 2229
  SU-44PON: 2333
  SU-27RBR: 2229
  SU-464RBR: 2332
  # Soviet 2nd Guards Tank Army
  SU-2GTA-HQ: 2728
  SU-16GTD: 2829
  SU-21MRD: 2626
  SU-94GMRD: 2825
  SU-207MRD: 2426
  SU-221TR: 2726
  SU-290ART: 2728
  SU-69PON: 2427
  SU-1185AAB: 2730
  SU-112RBR: 2628
  SU-458RBR: 2829
  # Soviet Northern Group of Forces
  SU-NGF-HQ: 2235
  SU-6GMRD: {day: 6, hex: 2336, edge: east, line: western}
  SU-20TD: 2035
  SU-83AAB: 2633
  SU-114RBR: {day: 6, hex: 2336, edge: east, line: western}
  # East German 3rd Army
  EG-3A-HQ: 1828
  EG-4MSD: 1725
  EG-11MSD: 1927
  EG-7PD: 1831
  EG-3ART: 1928
  EG-3PON: 2127
  EG-6MSD: {day: 8, hex: 1932, arrival: mobilised}
  EG-10MSD: {day: 8, hex: 1727, arrival: mobilised}
  EG-17MSD: {day: 8, hex: 2027, arrival: mobilised}
  EG-3RBR: 1727
  EG-4RA: 1725
  # East German 5th Army
  EG-5A-HQ: 2829
  EG-1MSD: 2430
  EG-8MSD: 2825
  EG-9PD: 2932
  EG-5ART: 2927
  EG-5PON: 2527
  EG-8RA: 2927
  EG-19MSD: {day: 8, hex: 2628, arrival: mobilised}
  EG-20MSD: {day: 8, hex: 2830, arrival: mobilised}
  # Soviet Baltic Front
  SU-BAF-HQ: {day: 10, hex: 3136, edge: east, line: coastal}
  SU-149ART: {day: 10, hex: 3136, edge: east, line: coastal}
  SU-37AAB: {day: 10, hex: 3136, edge: east, line: coastal}
  SU-152RBR: {day: 10, hex: 2936, edge: east, line: coastal}
  # Soviet 11th Guards Army
  SU-11GA-HQ: {day: 10, hex: 3136, edge: east, line: coastal}
  SU-1TD: {day: 10, hex: 3236, edge: east, line: coastal}
  SU-40GTD: {day: 10, hex: 3236, edge: east, line: coastal}
  SU-1GMRD: {day: 10, hex: 3036, edge: east, line: coastal}
  SU-26GMRD: {day: 10, hex: 3036, edge: east, line: coastal}
  # Soviet Belorussian Front
  SU-BF-HQ: {day: 12, hex: 2336, edge: east, line: western}
  SU-51GART: {day: 12, hex: 2336, edge: east, line: western}
  SU-38GAAB: {day: 12, hex: 2336, edge: east, line: western}
  SU-22RBR: {day: 12, hex: 2236, edge: east, line: western}
  # Soviet 5th Guards Tank Army
  SU-5GTA-HQ: {day: 16, hex: 2336, edge: east, line: western}
  SU-8GTD: {day: 16, hex: 2336, edge: east, line: western}
  SU-29TD: {day: 16, hex: 2436, edge: east, line: western}
  SU-193TD: {day: 16, hex: 2436, edge: east, line: western}
  SU-306ART: {day: 16, hex: 2336, edge: east, line: western}
  # Soviet 7th Tank Army
  SU-7TA-HQ: {day: 22, hex: 2336, edge: east, line: western}
  SU-3GTD: {day: 22, hex: 2336, edge: east, line: western}
  SU-34TD: {day: 22, hex: 2436, edge: east, line: western}
  SU-37GTD: {day: 22, hex: 2436, edge: east, line: western}
  SU-231ART: {day: 22, hex: 2336, edge: east, line: western}
  # Soviet 28th Army
  SU-28A-HQ: {day: 12, hex: 2336, edge: east, line: western}
  SU-6GTD: {day: 12, hex: 2436, edge: east, line: western}
  SU-28TD: {day: 12, hex: 2436, edge: east, line: western}
  SU-50GMRD: {day: 12, hex: 2236, edge: east, line: western}
  SU-111ART: {day: 12, hex: 2236, edge: east, line: western}
  # Soviet Carpathian Front
  SU-CF-HQ: {day: 14, hex: 1936, edge: east, line: silesian}
  SU-26ART: {day: 14, hex: 1936, edge: east, line: silesian}
  SU-39AAB: {day: 14, hex: 1936, edge: east, line: silesian}
  SU-35RBR: {day: 14, hex: 1836, edge: east, line: silesian}
  # Soviet 8th Tank Army
  SU-8TA-HQ: {day: 18, hex: 1936, edge: east, line: silesian}
  SU-23TD: {day: 18, hex: 1936, edge: east, line: silesian}
  SU-30GTD: {day: 18, hex: 2036, edge: east, line: silesian}
  SU-404ART: {day: 18, hex: 1936, edge: east, line: silesian}
  # Soviet 13th Army
  SU-13A-HQ: {day: 14, hex: 1936, edge: east, line: silesian}
  SU-51GMRD: {day: 14, hex: 2036, edge: east, line: silesian}
  SU-97GMRD: {day: 14, hex: 2036, edge: east, line: silesian}
  SU-161MRD: {day: 14, hex: 1836, edge: east, line: silesian}
  # Soviet 38th Army
  SU-38A-HQ: {day: 26, hex: 1936, edge: east, line: silesian}
  SU-17GMRD: {day: 26, hex: 1936, edge: east, line: silesian}
  SU-70GMRD: {day: 26, hex: 2036, edge: east, line: silesian}
  SU-128GMRD: {day: 26, hex: 2036, edge: east, line: silesian}
  # Soviet Southern Front
  SU-SF-HQ: {day: 28, hex: 1436, edge: east, line: central}
  # Hungarian 5th Army
  HU-5A-HQ: {day: 32, hex: 1436, edge: east, line: central}
  HU-5RBR: {day: 32, hex: 1436, edge: east, line: central}
  HU-1C-HQ: {day: 32, hex: 1436, edge: east, line: central}
  HU-1C-25: {day: 32, hex: 1436, edge: east, line: central}
  HU-1C-31: {day: 32, hex: 1536, edge: east, line: central}
  HU-1C-33: {day: 32, hex: 1536, edge: east, line: central}
  HU-2C-HQ: {day: 32, hex: 1436, edge: east, line: central}
  HU-2C-14: {day: 32, hex: 1536, edge: east, line: central}
  HU-2C-26: {day: 32, hex: 1536, edge: east, line: central}
  HU-2C-63: {day: 32, hex: 1536, edge: east, line: central}
  HU-3C-HQ: {day: 32, hex: 1436, edge: east, line: central}
  HU-3C-5: {day: 32, hex: 1536, edge: east, line: central}
  HU-3C-62: {day: 32, hex: 1336, edge: east, line: central}
  HU-3C-145: {day: 32, hex: 1336, edge: east, line: central}
  # Soviet Southern Group of Forces
  SU-SGF-HQ: {day: 28, hex: 1436, edge: east, line: central}
  SU-19GTD: {day: 28, hex: 1436, edge: east, line: central}
  SU-93GMRD: {day: 28, hex: 1536, edge: east, line: central}
  SU-254MRD: {day: 28, hex: 1536, edge: east, line: central}
  # Soviet independent units
  SU-336GNIB: 3031
  SU-3GMRD: {arrival: special, hex: 3136, edge: east, line: coastal}
  SU-107MRD: {arrival: special, hex: 3236, edge: east, line: coastal}
  SU-144GMRD: {arrival: special, hex: 3036, edge: east, line: coastal}
  SU-120GMRD: {arrival: special, hex: 2236, edge: east, line: western}
  SU-24MRD: {arrival: special, hex: 1936, edge: east, line: silesian}
  SU-2GMRD: {arrival: special, hex: 2336, edge: east, line: western}
  SU-4GTD: {arrival: special, hex: 2436, edge: east, line: western}
  SU-97GPR: {day: 6, hex: 2531}
  SU-108GPR: {day: 6, hex: 2531}
  SU-119GPR: {day: 6, hex: 2531}
  SU-104GPR: {day: 10, hex: 2132}
  SU-234GPR: {day: 10, hex: 2132}
  SU-237GPR: {day: 10, hex: 2132}
  SU-317GPR: {day: 16, hex: 2230}
  SU-350GPR: {day: 16, hex: 2230}
  SU-357GPR: {day: 16, hex: 2230}
  SU-51GPR: {arrival: special, hex: 2132}
  SU-137GPR: {arrival: special, hex: 2132}
  SU-331GPR: {arrival: special, hex: 2132}
  # East German independent units
  EG-28MSR: 3127
  EG-40LSR: 2228
  EG-GKM: 2430
  # Polish Coastal Front
  PL-F-HQ: 2734
  PL-6BPD: {day: 6, hex: 3036, edge: east, line: coastal}
  PL-1ART: {day: 6, hex: 3036, edge: east, line: coastal}
  PL-3RBR: {day: 6, hex: 3036, edge: east, line: coastal}
  PL-4CHEM: {day: 6, hex: 3036, edge: east, line: coastal}
  # Polish 1st Army
  PL-1A-HQ: 2934
  PL-8DZ: 3236
  PL-12DZ: 2832
  PL-15DZ: {day: 6, hex: 3136, edge: east, line: coastal}
  PL-16DP: {day: 6, hex: 3236, edge: east, line: coastal}
  PL-20DP: {day: 6, hex: 3236, edge: east, line: coastal}
  PL-6ART: {day: 6, hex: 3136, edge: east, line: coastal}
  PL-3PON: {day: 6, hex: 3036, edge: east, line: coastal}
  PL-2RBR: 2735
  # Polish 2nd Army
  PL-2A-HQ: 2135
  PL-2DZ: {day: 6, hex: 1936, edge: east, line: silesian}
  PL-4DZ: 2234
  PL-5DP: 2233
  PL-10DP: {day: 6, hex: 2036, edge: east, line: silesian}
  PL-11DP: 2135
  PL-5ART: {day: 6, hex: 1936, edge: east, line: silesian}
  PL-6PON: {day: 6, hex: 1936, edge: east, line: silesian}
  PL-18RBR: 1936
  # Polish 4th Army
  PL-4A-HQ: {day: 24, hex: 3136, edge: east, line: coastal}
  PL-1DZ: {day: 24, hex: 3136, edge: east, line: coastal}
  PL-3DZ: {arrival: special, hex: 2036, edge: east, line: silesian}
  PL-9DZ: {arrival: special, hex: 1836, edge: east, line: silesian}
  PL-32RBR: {day: 24, hex: 3136, edge: east, line: coastal}
  # Polish independent units
  PL-7BOW: 3235
  # Czechoslovak Front
  CS-F-HQ: 1134
  CS-7ART: 1436
  CS-22AB: {day: 8, hex: 1436, edge: east, line: central}
  CS-102CHEM: 1734
  CS-311RBR: 1231
  # Soviet Central Group of Forces
  SU-CGF-HQ: 1534
  SU-15GTD: 1534
  SU-18GMRD: 1433
  SU-30GMRD: {day: 6, hex: 1436, edge: east, line: central}
  SU-211ART: {day: 6, hex: 1436, edge: east, line: central}
  SU-901AAB: {day: 6, hex: 1436, edge: east, line: central}
  SU-185RBR: 1634
  # Soviet 28th Army Corps
  SU-28AC-HQ: {day: 6, hex: 1436, edge: east, line: central}
  SU-31TD: {day: 6, hex: 1536, edge: east, line: central}
  SU-48MRD: {day: 6, hex: 1536, edge: east, line: central}
  # Czechoslovak 1st Army
  CS-1A-HQ: 1230
  CS-1TD: 1431
  CS-2MSD: 1030
  CS-19MSD: 1230
  CS-20MSD: 1428
  CS-322ART: 1130
  CS-91PON: 1532
  CS-321RBR: 1230
  # Czechoslovak 4th Army
  CS-4A-HQ: 1234
  CS-4TD: 1235
  CS-9TD: 1134
  CS-3MSD: {day: 8, hex: 1436, edge: east, line: central}
  CS-15MSD: 0933
  CS-332ART: 1535
  CS-331RBR: 1535
  # Czechoslovak 2nd Army
  CS-2A-HQ: {day: 12, hex: 1436, edge: east, line: central}
  CS-13TD: {day: 12, hex: 1436, edge: east, line: central}
  CS-14TD: {day: 12, hex: 1536, edge: east, line: central}

air_setup:
  # Belgian Air Force
  BE-349SQN: beauvechain
  BE-350SQN: beauvechain
  BE-23SQN: kleine-brogel
  BE-31SQN: kleine-brogel
  BE-1SQN: florennes
  BE-2SQN: florennes
  BE-8SQN: bierset
  BE-42SQN: bierset
  # British Army attack helicopters
  UK-1AAC: gutersloh
  UK-3AAC: gutersloh
  UK-4AAC: wildenrath
  # Canadian Forces Air Command
  CA-409SQN: sollingen
  CA-421SQN: sollingen
  CA-439SQN: sollingen
  CA-416SQN: {base: lahr, day: 5}
  CA-433SQN: {base: lahr, day: 7}
  CA-405SQN: greenwood
  CA-415SQN: greenwood
  # Royal Danish Air Force
  DK-723ESK: aalborg
  DK-726ESK: aalborg
  DK-727ESK: skrydstrup
  DK-730ESK: skrydstrup
  DK-725ESK: karup
  DK-729ESK: karup
  # Royal Netherlands Air Force
  NL-322SQN: leeuwarden
  NL-323SQN: leeuwarden
  NL-311SQN: volkel
  NL-312SQN: volkel
  NL-313SQN: twenthe
  NL-315SQN: twenthe
  NL-314SQN: eindhoven
  NL-316SQN: gilze-rijen
  # European NATO's aircraft for the war at sea
  UK-800NAS: UK-R05
  UK-814NAS: UK-R05
  UK-801NAS: UK-R07
  UK-820NAS: UK-R07
  UK-120SQN: kinloss
  UK-201SQN: kinloss
  UK-206SQN: kinloss
  UK-42SQN: st-mawgan
  UK-12SQN: lossiemouth
  UK-208SQN: lossiemouth
  FR-11F: {base: FR-R99, day: 8}
  FR-12F: {base: FR-R99, day: 8}
  FR-4F: {base: FR-R99, day: 8}
  FR-23F: lann-bihoue
  FR-24F: lann-bihoue
  GE-MFG1: schleswig
  GE-MFG2: eggebek
  GE-MFG3: nordholz
  GE-MFG3-3: nordholz
  NL-320SQN: valkenburg
  NO-333SKV: andoya
  # French Air Force, north and east
  FR-EC1-2: dijon
  FR-EC3-2: dijon
  FR-EC1-5: {base: dijon, day: 6}
  FR-EC1-12: cambrai
  FR-EC2-12: cambrai
  FR-EC3-12: cambrai
  FR-EC1-30: reims
  FR-EC2-30: reims
  FR-EC1-3: nancy
  FR-EC2-3: nancy
  FR-EC3-3: nancy
  FR-EC1-4: luxeuil
  FR-EC2-4: luxeuil
  FR-EC1-7: saint-dizier
  FR-EC3-7: saint-dizier
  FR-EC1-11: toul
  FR-EC2-11: toul
  FR-EC3-11: toul
  FR-EC1-13: colmar
  FR-EC2-13: colmar
  FR-EC3-13: colmar
  # French Army attack helicopters
  FR-1RHC: phalsbourg
  FR-3RHC: etain
  FR-5RHC: {base: phalsbourg, day: 4}
  FR-2RHC: FR-II-HQ
  FR-7RHC: nancy
  FR-6RHC: creil
  # NATO Airborne Early Warning Force
  NATO-AEW1: 1414
  NATO-AEW2: 2214
  NATO-AEW3: {base: 3819, day: 2}
  # Royal Norwegian Air Force
  NO-331SKV: bodo
  NO-334SKV: bodo
  NO-332SKV: rygge
  NO-338SKV: orland
  NO-336SKV: rygge
  # Royal Air Force
  UK-19SQN: wildenrath
  UK-92SQN: wildenrath
  UK-9SQN: bruggen
  UK-14SQN: bruggen
  UK-17SQN: bruggen
  UK-31SQN: bruggen
  UK-15SQN: laarbruch
  UK-16SQN: laarbruch
  UK-20SQN: laarbruch
  UK-2SQN: laarbruch
  UK-3SQN: gutersloh
  UK-4SQN: gutersloh
  UK-27SQN: marham
  UK-617SQN: marham
  UK-45SQN: honington
  UK-6SQN: coltishall
  UK-54SQN: coltishall
  UK-41SQN: coltishall
  UK-1SQN: {base: gutersloh, day: 3}
  UK-5SQN: coningsby
  UK-29SQN: coningsby
  UK-11SQN: leeming
  UK-23SQN: leeming
  UK-43SQN: leuchars
  UK-111SQN: leuchars
  UK-56SQN: wattisham
  UK-74SQN: wattisham
  UK-8SQN: I15
  # Swedish Air Force
  SE-F4: froson
  SE-F13: bravalla
  SE-F16: uppsala
  SE-F17: ronneby
  SE-F21: kallax
  SE-F10: angelholm
  SE-F6: satenas
  SE-F7: satenas
  SE-F15: soderhamn
  # United States Air Force
  US-22TFS: bitburg
  US-53TFS: bitburg
  US-525TFS: bitburg
  US-32TFS: soesterberg
  US-10TFS: hahn
  US-313TFS: hahn
  US-496TFS: hahn
  US-512TFS: ramstein
  US-526TFS: ramstein
  US-23TFS: spangdahlem
  US-81TFS: spangdahlem
  US-480TFS: spangdahlem
  US-92TFS: wiesbaden
  US-510TFS: giebelstadt
  US-78TFS: soesterberg
  US-91TFS: woodbridge
  US-509TFS: sembach
  US-511TFS: sembach
  US-492TFS: lakenheath
  US-493TFS: lakenheath
  US-494TFS: lakenheath
  US-495TFS: lakenheath
  US-55TFS: upper-heyford
  US-77TFS: upper-heyford
  US-79TFS: upper-heyford
  US-42ECS: upper-heyford
  US-57FIS: keflavik
  US-960ACS: K11
  US-27TFS: {base: bitburg, day: 2}
  US-71TFS: {base: bitburg, day: 2}
  US-94TFS: {base: soesterberg, day: 3}
  US-58TFS: {base: rhein-main, day: 5}
  US-59TFS: {base: chievres, day: 6}
  US-7TFS: {base: keflavik, day: 4}
  US-17TFS: {base: hahn, day: 4}
  US-19TFS: {base: hahn, day: 6}
  US-4TFS: {base: ramstein, day: 7}
  US-421TFS: {base: ramstein, day: 8}
  US-68TFS: {base: zweibrucken, day: 9}
  US-334TFS: {base: zweibrucken, day: 3}
  US-335TFS: {base: zweibrucken, day: 5}
  US-561TFS: {base: spangdahlem, day: 6}
  US-522TFS: {base: sculthorpe, day: 10}
  US-390ECS: {base: upper-heyford, day: 8}
  US-4450TG: {base: bentwaters, day: 4}
  US-74TFS: {base: rhein-main, day: 12}
  US-353TFS: {base: sembach, day: 7}
  US-157TFS: {base: spangdahlem, day: 14}
  US-120TFS: {base: bentwaters, arrival: special}
  US-104TFS: {base: woodbridge, arrival: special}
  US-596BS: barksdale
  US-524BS: wurtsmith
  US-69BS: {base: fairford, day: 10}
  US-337BS: {base: barksdale, arrival: special}
  # United States Army attack helicopters
  US-5-6CAV: wiesbaden
  US-4-11ACR: US-11ACR
  US-2-227AV: hanau
  US-3-227AV: hanau
  US-2-4AV: US-8ID-1
  US-3-4AV: US-8ID-3
  US-2-6CAV: illesheim
  US-4-2ACR: US-2ACR
  US-2-1AV: illesheim
  US-2-3AV: giebelstadt
  US-3-3AV: giebelstadt
  US-1-6CAV: {base: chievres, day: 9}
  US-1-227AV: {base: hanau, day: 11}
  US-1-3AV: {base: illesheim, day: 13}
  # US Navy and Marine Corps aircraft in the Atlantic
  US-VF41: US-CVN71
  US-VFA15: US-CVN71
  US-VA35: US-CVN71
  US-VAQ141: US-CVN71
  US-VAW124: US-CVN71
  US-VS24: US-CVN71
  US-VF33: US-CV66
  US-VFA82: US-CV66
  US-VA85: US-CV66
  US-VAQ137: US-CV66
  US-VAW123: US-CV66
  US-VS32: US-CV66
  US-VF142: {base: US-CVN69, day: 5}
  US-VA46: {base: US-CVN69, day: 5}
  US-VA34: {base: US-CVN69, day: 5}
  US-VAQ140: {base: US-CVN69, day: 5}
  US-VAW121: {base: US-CVN69, day: 5}
  US-VS31: {base: US-CVN69, day: 5}
  US-VF11: {base: US-CV59, day: 14}
  US-VA37: {base: US-CV59, day: 14}
  US-VA176: {base: US-CV59, day: 14}
  US-VAQ133: {base: US-CV59, day: 14}
  US-VAW122: {base: US-CV59, day: 14}
  US-VS28: {base: US-CV59, day: 14}
  US-VP24: keflavik
  US-VP26: lajes
  US-VP10: brunswick
  US-VP45: {base: keflavik, day: 6}
  US-HM14: {base: woodbridge, day: 10}
  US-VMFA251: {base: keflavik, day: 8}
  US-VMA231: {base: US-LHA4, day: 11}
  US-VMA332: {base: bentwaters, day: 12}
  # West German Air Force
  GE-JG71: wittmund
  GE-JG74: neuburg
  GE-JBG31: norvenich
  GE-JBG32: lechfeld
  GE-JBG33: buchel
  GE-JBG34: memmingen
  GE-JBG35: pferdsfeld
  GE-JBG36: hopsten
  GE-JBG38: jever
  GE-JBG41: husum
  GE-JBG43: oldenburg
  GE-JBG49: furstenfeldbruck
  # West German Army attack helicopters
  GE-PAR36: fritzlar
  GE-PAR16: celle
  GE-PAR26: roth
  GE-HFR6: hohn
  # Czechoslovak Air Force
  CS-1SLP: ceske-budejovice
  CS-4SLP: pardubice
  CS-5SLP: line
  CS-8SLP: hradec-kralove
  CS-11SLP: zatec
  CS-9SBOLP: bechyne
  CS-20SBOLP: bechyne
  CS-28SBOLP: caslav
  CS-30BILP: pardubice
  CS-47PZLP: hradec-kralove
  CS-11VRP: line
  CS-51VRP: {base: line, day: 6}
  # East German Air Force
  EG-JG1: holzdorf
  EG-JG3: preschen
  EG-JG7: drewitz
  EG-JG8: marxwalde
  EG-JG2: neubrandenburg
  EG-JG9: peenemunde
  EG-JBG37: drewitz
  EG-JBG77: laage
  EG-MFG28: laage
  # East German attack helicopters
  EG-KHG3: cottbus
  EG-KHG5: basepohl
  # Warsaw Pact naval aviation
  SU-574MRAP: lakhta
  SU-924GMRAP: olenya
  SU-987MRAP: severomorsk-3
  SU-967ODRAP: severomorsk-1
  SU-76OPLAP: kipelovo
  SU-24OPLAP: severomorsk-1
  SU-279OKSHAP: SU-KIEV
  SU-830OKPLVP: SU-KIEV
  SU-88OMAPIB: olenya
  SU-38OKPLVP: SU-BAKU
  SU-170GMRAP: bykhov
  SU-240GMRAP: bykhov
  SU-12OMRAP: ostrov
  SU-846OMSHAP: chkalovsk
  SU-4GBAP: chkalovsk
  SU-145OPLAE: ostrov
  SU-745OPLVP: chkalovsk
  SU-79TBAP: kipelovo
  EG-MHG18: peenemunde
  PL-34PLM: babie-doly
  # Polish Air Force and Air Defence Force
  PL-1PLM: {base: babimost, day: 9}
  PL-2PLM: goleniow
  PL-9PLM: goleniow
  PL-28PLM: swidwin
  PL-41PLM: babie-doly
  PL-62PLM: babimost
  PL-6PLMB: miroslawiec
  PL-8PLMB: miroslawiec
  PL-40PLMB: swidwin
  PL-7PLBR: {base: miroslawiec, day: 8}
  PL-49PSB: {base: goleniow, day: 6}
  PL-56PSB: {base: babimost, day: 8}
  # Soviet Air Forces
  SU-31GIAP: falkenberg
  SU-85GIAP: merseburg
  SU-968IAP: altenburg
  SU-35IAP: zerbst
  SU-73GIAP: kothen
  SU-833IAP: juterbog
  SU-33IAP: wittstock
  SU-773IAP: damgarten
  SU-787IAP: finow
  SU-296APIB: grossenhain
  SU-559APIB: finsterwalde
  SU-911APIB: brand
  SU-19GAPIB: larz
  SU-20GAPIB: templin
  SU-730APIB: neuruppin
  SU-357SHAP: brandis
  SU-368SHAP: tutow
  SU-294ORAP: allstedt
  SU-11ORAP: welzow
  SU-159GIAP: kluczewo
  SU-582IAP: chojna
  SU-871IAP: kolobrzeg
  SU-3BAP: krzywa
  SU-42GBAP: zagan
  SU-89BAP: szprotawa
  SU-164GORAP: werneuchen
  SU-114IAP: milovice
  SU-236APIB: mimon
  SU-61IAP: baranovichi
  SU-927IAP: {base: wittstock, day: 8}
  SU-979IAP: {base: kothen, day: 12}
  SU-689GIAP: chkalovsk
  SU-53GIAP: {base: damgarten, day: 14}
  SU-92IAP: {base: milovice, day: 10}
  SU-168IAP: {base: mimon, day: 18}
  SU-831IAP: {base: falkenberg, arrival: special}
  SU-940APIB: {base: grossenhain, day: 9}
  SU-372APIB: {base: larz, day: 16}
  SU-206SHAP: {base: altenburg, day: 11}
  SU-397SHAP: {base: neuruppin, day: 22}
  SU-305BAP: {base: finsterwalde, day: 13}
  SU-7BAP: {base: szprotawa, arrival: special}
  SU-314BAP: {base: krzywa, day: 24}
  SU-63BAP: {base: kluczewo, day: 7}
  SU-941IAP: kilpyavr
  SU-174GIAP: monchegorsk
  SU-431IAP: kilpyavr
  SU-265IAP: monchegorsk
  SU-67APIB: {base: monchegorsk, day: 7}
  SU-722APIB: {base: kilpyavr, day: 11}
  SU-402TBAP: baranovichi
  SU-52GTBAP: shaykovka
  SU-840TBAP: soltsy
  SU-132TBAP: tartu
  SU-185GTBAP: {base: shaykovka, day: 9}
  SU-203GTBAP: baranovichi
  SU-121GTBAP: baranovichi
  SU-184GTBAP: {base: engels, arrival: special}
  SU-40TBAP: {base: engels, day: 15}
  SU-251GTBAP: mozdok
  SU-144OAP: 2031
  SU-144OAP-2: O24
  # Soviet attack helicopters
  SU-178OVP: stendal
  SU-440OVP: stendal
  SU-336OVP: nohra
  SU-486OVP: juterbog
  SU-225OVP: allstedt
  SU-485OVP: brandis
  SU-337OVP: mahlwinkel
  SU-487OVP: templin
  SU-172OVP: parchim
  SU-439OVP: parchim
  SU-490OVP: milovice
  SU-55OVP: kolobrzeg

naval_setup:
  # Belgian Navy
  BE-F910: {hex: 1905, in_port: true}  # Zeebrugge
  BE-MCM: {hex: 1905, in_port: true}  # Zeebrugge
  # Canadian Maritime Command in the Atlantic
  CA-DDH282: {hex: A0, in_port: true}  # Halifax
  CA-DDH266: {hex: A0, in_port: true}  # Halifax
  CA-SS72: {hex: A0, in_port: true}  # Halifax
  # Royal Danish Navy
  DK-F354: {hex: 3625, in_port: true}  # Korsør
  DK-TBE: {hex: 3625, in_port: true}  # Korsør
  DK-N80: {hex: 4523, in_port: true}  # Frederikshavn
  DK-N82: {hex: 3728, in_port: true}  # Copenhagen
  DK-UBE: {hex: 3728, in_port: true}  # Copenhagen
  # Royal Netherlands Navy
  NL-F801: {hex: 2610, in_port: true}  # Den Helder
  NL-F807: {hex: 2610, in_port: true}  # Den Helder
  NL-F812: {hex: 2610, in_port: true}  # Den Helder
  NL-MCM: {hex: 2610, in_port: true}  # Den Helder
  NL-S806: {hex: 2610, in_port: true}  # Den Helder
  # French Navy in the Atlantic, with a carrier group from Toulon
  FR-R99: {hex: A13, day: 8}
  FR-D602: {hex: A13, day: 8}
  FR-D644: {hex: C15, in_port: true}  # Brest
  FR-D610: {hex: C15, in_port: true}  # Brest
  FR-MCM: {hex: C15, in_port: true}  # Brest
  FR-S602: {hex: A12, day: 4}
  FR-S620: {hex: C15, in_port: true}  # Brest
  FR-S615: D10
  # Royal Norwegian Navy
  NO-F300: {hex: I17, in_port: true}  # Bergen
  NO-MTB: {hex: I17, in_port: true}  # Bergen
  NO-MTB2: {hex: P20, in_port: true}  # Tromsø
  NO-UVB: {hex: I17, in_port: true}  # Bergen
  NO-UVB2: {hex: P20, in_port: true}  # Tromsø
  # Royal Navy
  UK-R05: {hex: D15, in_port: true}  # Portsmouth
  UK-R07: D12
  UK-D95: {hex: D15, in_port: true}  # Portsmouth
  UK-D97: {hex: G15, in_port: true}  # Rosyth
  UK-F92: {hex: D14, in_port: true}  # Devonport
  UK-F94: D12
  UK-F99: {hex: D14, in_port: true}  # Devonport
  UK-F57: {hex: D14, in_port: true}  # Devonport
  UK-MCM1: {hex: G15, in_port: true}  # Rosyth
  UK-S107: N17
  UK-S87: {hex: D14, in_port: true}  # Devonport
  UK-S104: {hex: F14, in_port: true}  # Faslane
  UK-S108: {hex: D14, in_port: true}  # Devonport
  UK-S19: {hex: D15, in_port: true}  # Portsmouth
  UK-S22: H12
  # US Second Fleet and the Atlantic convoys
  US-CVN71: F8
  US-CVN69: {hex: NORTH-AMERICA-BOX, day: 5}
  US-CV66: B4
  US-CV59: {hex: NORTH-AMERICA-BOX, day: 14}
  US-LHA4: {hex: NORTH-AMERICA-BOX, day: 11}
  US-BB64: {hex: NORTH-AMERICA-BOX, day: 7}
  US-CGN37: B4
  US-CGN38: F8
  US-CG47: F8
  US-CG55: B4
  US-CG48: {hex: NORTH-AMERICA-BOX, day: 5}
  US-CG51: {hex: NORTH-AMERICA-BOX, day: 14}
  US-DD963: F8
  US-DD969: A2
  US-FFG47: A3
  US-FFG55: {hex: A3, day: 4}
  US-FF1072: {hex: A3, day: 9}
  US-FF1097: {hex: A3, day: 17}
  US-SSN700: P19
  US-SSN690: K13
  US-SSN714: E4
  US-SSN719: NORTH-AMERICA-BOX
  US-SSN709: {hex: NORTH-AMERICA-BOX, day: 6}
  US-SSN637: L8
  US-SSN653: C5
  US-SSBN658: {hex: F14, in_port: true}  # Faslane
  US-SSBN657: G9
  NATO-C1: {day: 3, landfall: 1800, cargo: {port: rotterdam, troops: [US-24ID-HQ, US-24ID-1, US-24ID-2, US-197IB], supply: 80, supply_with_cards: 60}}
  NATO-C2: {day: 6, landfall: 1800, cargo: {port: antwerp, troops: [CA-5GBMC, US-9ID-HQ, US-9ID-1, US-9ID-2, US-9ID-3], supply: 80, supply_with_cards: 60}}
  NATO-C3: {day: 9, landfall: 1800, cargo: {port: zeebrugge, troops: [US-101AB-HQ, US-101AB-1, US-101AB-2, US-101AB-3, US-18FA], supply: 80, supply_with_cards: 60}}
  NATO-C4: {day: 12, landfall: 1800, cargo: {port: rotterdam, troops: [US-1CD-155, US-5ID-256, US-24ID-48, US-107ACR], supply: 80, supply_with_cards: 60}}
  NATO-C5: {day: 16, landfall: 1800, cargo: {port: antwerp, troops: [US-35ID-HQ, US-35ID-67, US-35ID-69, US-35ID-149], supply: 80, supply_with_cards: 60}}
  NATO-C6: {day: 20, landfall: 1800, cargo: {port: vlissingen, troops: [US-49AD-HQ, US-49AD-1, US-49AD-2, US-49AD-3], supply: 80, supply_with_cards: 60}}
  NATO-C7: {day: 24, landfall: 1800, cargo: {port: rotterdam, supply: 150, supply_with_cards: 120}}
  NATO-C8: {day: 30, landfall: 1800, cargo: {port: antwerp, supply: 150, supply_with_cards: 120}}
  # West German Navy
  GE-1ZG: {hex: 3222, in_port: true}  # Kiel
  GE-2ZG: {hex: 2817, in_port: true}  # Wilhelmshaven
  GE-4FG: {hex: 2817, in_port: true}  # Wilhelmshaven
  GE-2SG: {hex: 3321, in_port: true}  # Flensburg
  GE-7SG: {hex: 3222, in_port: true}  # Kiel
  GE-3SG: {hex: 3321, in_port: true}  # Flensburg
  GE-1MSG: {hex: 3321, in_port: true}  # Flensburg
  GE-4MSG: {hex: 2817, in_port: true}  # Wilhelmshaven
  GE-1UG: 3431
  GE-3UG: {hex: 3222, in_port: true}  # Kiel
  # East German Navy
  EG-4FL: {hex: 3127, in_port: true}  # Rostock
  EG-1FL: {hex: 3131, in_port: true}  # Peenemünde
  EG-6FL: {hex: 3330, in_port: true}  # Sassnitz
  EG-MCM: {hex: 3131, in_port: true}  # Peenemünde
  # Polish Navy
  PL-271: {hex: F20, in_port: true}  # Gdynia
  PL-3FO: {hex: F20, in_port: true}  # Gdynia
  PL-MCM: {hex: 3031, in_port: true}  # Świnoujście
  PL-MCM2: {hex: F20, in_port: true}  # Gdynia
  PL-291: {hex: F20, in_port: true}  # Gdynia
  PL-292: {hex: F20, in_port: true}  # Gdynia
  # Soviet Northern and Baltic Fleets
  SU-KIEV: {hex: O24, in_port: true}  # Severomorsk
  SU-BAKU: P24
  SU-SAG1: P24
  SU-SAG2: P24
  SU-SAG3: {hex: O24, in_port: true}  # Severomorsk
  SU-SAG4: {hex: O24, in_port: true}  # Severomorsk
  SU-SAG5: {hex: O24, in_port: true}  # Severomorsk
  SU-SAG6: {hex: O24, in_port: true}  # Severomorsk
  SU-SAG12: {hex: O24, in_port: true}  # Severomorsk
  SU-SAG13: BARENTS-BOX
  SU-SAG14: BARENTS-BOX
  SU-MCM2: {hex: O24, in_port: true}  # Severomorsk
  SU-SSN1: N15
  SU-SSN2: F11
  SU-SSN3: O17
  SU-SSN4: {hex: O24, in_port: true}  # Zapadnaya Litsa
  SU-SSN5: {hex: O24, in_port: true}  # Zapadnaya Litsa
  SU-SSN6: BARENTS-BOX
  SU-SSN7: {hex: O24, in_port: true, day: 12}  # Zapadnaya Litsa
  SU-SSGN1: P18
  SU-SSGN2: M16
  SU-SSGN3: {hex: O24, in_port: true}  # Zapadnaya Litsa
  SU-SSGN4: {hex: O24, in_port: true}  # Zapadnaya Litsa
  SU-SSGN5: {hex: O24, in_port: true, day: 16}  # Zapadnaya Litsa
  SU-SS1: P24
  SU-SS2: K16
  SU-SS4: {hex: O24, in_port: true}  # Murmansk
  SU-SSBN1: BARENTS-BOX
  SU-SSBN2: BARENTS-BOX
  SU-SSBN3: H8
  SU-SSBN4: {hex: O24, in_port: true}  # Zapadnaya Litsa
  SU-SAG7: {hex: F20, in_port: true}  # Baltiysk
  SU-SAG8: {hex: F20, in_port: true}  # Baltiysk
  SU-SAG9: F19
  SU-SAG10: {hex: G21, in_port: true}  # Liepaja
  SU-SAG11: {hex: 3031, in_port: true}  # Świnoujście
  SU-SAG15: {hex: F20, in_port: true}  # Baltiysk
  SU-MCM: {hex: F20, in_port: true}  # Baltiysk
  SU-SS3: {hex: G21, in_port: true}  # Liepaja
  SU-SS5: {hex: G21, in_port: true}  # Liepaja
