redstrike: scenario
format: 1
name: north-german-plains
title: North German Plains
kind: battle
briefing: >-
  1 August 1989. Three Soviet armies and an East German one drive straight from their barracks at
  the Northern Army Group, with the Polish Front behind them. Most of the Dutch are still at home, and the
  American III Corps is yet to fly in. The Pact wins at once if it ends a turn with Hamburg's port
  and six supplied regiments west of the Weser. After ten days, either aim, the cities and
  both sides' losses are counted in points.
provenance:
  kind: reconstructed
  source: github.com/JHeidman/aar and players' accounts
  method: >-
    Players report the length, the number of units, the Pact's 350 supply points, its two aims and
    the pre-war moves. The choice of formations, their positions and schedules, the size of a
    bridgehead, the other supply figures and the points are model-made. Both sides start in or
    near their garrisons.

turns: 5
initiative: wp
map: central-europe
area: {south_west: 2015, north_east: 3230}
airspace: {south_west: 1600, north_east: 3536}
oob:
  - ground-types
  - belgian-army
  - british-army
  - danish-army
  - dutch-army
  - us-army
  - west-german-army
  - east-german-army
  - polish-army
  - soviet-army
  - aircraft-types
  - nato-early-warning
  - belgian-air-force
  - british-army-aviation
  - danish-air-force
  - dutch-air-force
  - royal-air-force
  - us-air-force
  - us-army-aviation
  - west-german-air-force
  - west-german-army-aviation
  - east-german-air-force
  - east-german-army-aviation
  - polish-air-force
  - soviet-air-force
  - soviet-army-aviation

sides:
  nato:
    supply: 150
    income: 90
    income_with_cards: 50
    rail: 6
    transport: 2
    air_transport: 1
    reconnaissance: 5
    emergency_bases: 3
    special_forces: 2
    supply_sources: [2015, 2315, 2615, 3221]
  wp:
    supply: 350
    income: 50
    income_with_cards: 10
    rail: 9
    transport: 2
    air_transport: 3
    reconnaissance: 5
    emergency_bases: 2
    special_forces: 4
    controls: west-berlin  # its siege is left out
    supply_sources: [2026, 2230, 2330, 2530, 2930]

prewar:
  - {side: nato, allowance: 0.5}
  - {side: wp, allowance: 2}

sites:
  krummel: {kind: nuclear-plant, hex: 2723, name: Krümmel}
  grohnde: {kind: nuclear-plant, hex: 2220, name: Grohnde}
  unterweser: {kind: nuclear-plant, hex: 2818, name: Unterweser}

victory:
  standard: false
  automatic:
    breakthrough:
      text: Hamburg's port and a bridgehead over the Weser are held
      side: wp
      level: strategic
      when:
        - &hamburg {count: hexes, side: wp, where: 2822}
        - &bridgehead
          count: regiments
          side: wp
          supplied: true
          at_least: 6
          where: [  # west of the Weser, by row
            2815, 2816, 2817,
            2715, 2716, 2717, 2718,
            2615, 2616, 2617, 2618,
            2515, 2516, 2517, 2518, 2519,
            2415, 2416, 2417, 2418, 2419,
            2315, 2316, 2317, 2318, 2319,
            2215, 2216, 2217, 2218, 2219,
            2115, 2116, 2117, 2118, 2119, 2120,
            2015, 2016, 2017, 2018, 2019, 2020]
  awards:
    hamburg: {text: Hamburg's port is taken, side: wp, points: 20, when: *hamburg}
    bridgehead: {text: a bridgehead over the Weser, side: wp, points: 30, when: *bridgehead}
    cities:
      text: cities captured
      side: wp
      points: 5
      each: {count: captured, side: wp, target: city}
    nato-losses:
      text: NATO regiments destroyed
      side: wp
      points: 1
      each: {count: eliminated, side: nato}
    time-won: {text: ten days won for the alliance, side: nato, points: 56}
    cities-held:
      text: Hamburg, Bremen and Hannover, while they hold
      side: nato
      points: 10
      each: {count: hexes, side: nato, where: [2822, 2619, 2321]}
    pact-losses:
      text: Pact regiments destroyed
      side: nato
      points: 2
      each: {count: eliminated, side: wp}
  levels: {marginal: 1, tactical: 20, strategic: 45, total: 70}

setup:
  # LANDJUT, north of the Elbe
  GE-LANDJUT-HQ: 3121
  GE-650RAK: 3121
  GE-HSB51: 3023
  GE-6PG-HQ: 2922
  GE-6PG-16: 2822
  GE-6PG-17: 2822
  GE-6PG-18: 2923
  GE-6PG-REC: 3023
  DK-JD-HQ: 3122
  DK-3JY: 3022
  DK-1JY: 3122
  DK-2JY: {turn: 1, hex: 3221, edge: north}
  DK-JKG: {turn: 3, hex: 3221, edge: north}
  # Northern Army Group
  UK-BAOR-HQ: 2317
  # Dutch I Corps
  NL-4D-HQ: 2619
  NL-4D-41: 2720
  NL-4D-REC: 2720
  NL-4D-42: 2619
  NL-4D-43: 2618
  NL-I-HQ: {turn: 1, hex: 2615, edge: west}
  NL-101ART: {turn: 1, hex: 2615, edge: west}
  NL-102REC: {turn: 1, hex: 2615, edge: west}
  NL-129ART: {turn: 1, hex: 2615, edge: west}
  NL-1D-HQ: {turn: 1, hex: 2315, edge: west}
  NL-1D-11: {turn: 1, hex: 2315, edge: west}
  NL-1D-12: {turn: 1, hex: 2315, edge: west}
  NL-1D-13: {turn: 1, hex: 2315, edge: west}
  NL-1D-REC: {turn: 1, hex: 2315, edge: west}
  NL-101ENG: {turn: 2, hex: 2615, edge: west}
  NL-5D-HQ: {turn: 3, hex: 2615, edge: west}
  NL-5D-51: {turn: 3, hex: 2615, edge: west}
  NL-5D-52: {turn: 3, hex: 2615, edge: west}
  NL-5D-53: {turn: 3, hex: 2615, edge: west}
  NL-101INF: {turn: 4, hex: 2615, edge: west}
  NL-302INF: {turn: 5, hex: 2615, edge: west}
  NL-304INF: {turn: 5, hex: 2615, edge: west}
  # West German I Corps
  GE-I-HQ: 2419
  GE-I-ART: 2419
  GE-I-ENG: 2319
  GE-110ABC: 2716
  GE-150RAK: 2318
  GE-27LL: 2017
  GE-3PZ-HQ: 2721
  GE-3PZ-7: 2821
  GE-3PZ-8: 2723
  GE-3PZ-9: 2622
  GE-3PZ-REC: 2723
  GE-11PG-HQ: 2520
  GE-11PG-31: 2620
  GE-11PG-32: 2719
  GE-11PG-33: 2422
  GE-11PG-REC: 2622
  GE-1PZ-HQ: 2321
  GE-1PZ-1: 2221
  GE-1PZ-2: 2323
  GE-1PZ-3: 2420
  GE-1PZ-REC: 2323
  GE-7PZ-HQ: 2118
  GE-7PZ-19: 2118
  GE-7PZ-20: 2118
  GE-7PZ-21: 2119
  GE-7PZ-REC: 2119
  # British I Corps
  UK-I-HQ: 2218
  UK-1ART: 2218
  UK-28ENG: 2220
  UK-QDG: 2223
  UK-16-5L: 2218
  UK-50MSL: 2117
  UK-1AD-HQ: 2520
  UK-1AD-7: 2621
  UK-1AD-12: 2217
  UK-1AD-22: 2522
  UK-3AD-HQ: 2017
  UK-3AD-4: 2116
  UK-3AD-6: 2017
  UK-3AD-33: 2018
  UK-4AD-HQ: 2219
  UK-4AD-11: 2319
  UK-4AD-20: 2119
  UK-4AD-19: {turn: 2, hex: 2015, edge: west}
  UK-2ID-HQ: {turn: 3, hex: 2315, edge: west}
  UK-2ID-24: {turn: 3, hex: 2315, edge: west}
  UK-2ID-15: {turn: 4, hex: 2315, edge: west}
  UK-2ID-49: {turn: 4, hex: 2315, edge: west}
  # United Kingdom Mobile Force and airborne reserves
  UK-1INF: {turn: 3, hex: 3221, edge: north}
  UK-5AB: {turn: 3, hex: 2315, edge: west}
  UK-PARA: {turn: 4, hex: 2315, edge: west}
  # Belgian I Corps
  BE-I-HQ: 2018
  BE-RECCE: 2021
  BE-3ART: 2018
  BE-16AD-HQ: 2019
  BE-16AD-4: 2019
  BE-16AD-17: {turn: 1, hex: 2018, edge: south}
  BE-16AD-10: {turn: 3, hex: 2015, edge: west}
  BE-1ID-HQ: {turn: 2, hex: 2016, edge: south}
  BE-1ID-1: {turn: 2, hex: 2016, edge: south}
  BE-1ID-7: {turn: 2, hex: 2016, edge: south}
  BE-1ID-12: {turn: 3, hex: 2016, edge: south}
  BE-PARA: {turn: 2, hex: 2015, edge: west}
  # US III Corps, which draws its equipment west of the area
  US-2AD-3: 2719
  US-III-HQ: {turn: 3, hex: 2015, edge: west}
  US-3ACR: {turn: 3, hex: 2015, edge: west}
  US-2AD-HQ: {turn: 3, hex: 2315, edge: west}
  US-2AD-1: {turn: 3, hex: 2315, edge: west}
  US-2AD-2: {turn: 3, hex: 2315, edge: west}
  US-75FA: {turn: 4, hex: 2015, edge: west}
  US-1CD-HQ: {turn: 4, hex: 2015, edge: west}
  US-1CD-1: {turn: 4, hex: 2015, edge: west}
  US-1CD-2: {turn: 4, hex: 2015, edge: west}
  US-1CD-155: {turn: 5, hex: 2015, edge: west}
  US-212FA: {turn: 5, hex: 2015, edge: west}
  US-420ENG: {turn: 5, hex: 2015, edge: west}
  US-5ID-HQ: {turn: 5, hex: 2315, edge: west}
  US-5ID-1: {turn: 5, hex: 2315, edge: west}
  US-5ID-2: {turn: 5, hex: 2315, edge: west}
  US-5ID-256: {turn: 5, hex: 2315, edge: west}
  # US 9th Infantry Division, for LANDJUT
  US-9ID-HQ: {turn: 4, hex: 3221, edge: north}
  US-9ID-1: {turn: 4, hex: 3221, edge: north}
  US-9ID-2: {turn: 4, hex: 3221, edge: north}
  US-9ID-3: {turn: 5, hex: 3221, edge: north}
  # Territorial Army
  GE-HSB52: 2415
  GE-HSR71: {turn: 1, hex: 3022, arrival: territorial}
  GE-HSR72: {turn: 1, hex: 2321, arrival: territorial}
  GE-HSR82: {turn: 1, hex: 2619, arrival: territorial}
  GE-HSR81: {turn: 2, hex: 3220, arrival: territorial}
  GE-HSR73: {turn: 2, hex: 2116, arrival: territorial}
  GE-HSB53: {turn: 2, hex: 2017, edge: south}
  GE-HSB63: {turn: 3, hex: 2017, edge: south}
  GE-HSB61: {turn: 2, hex: 3221, arrival: territorial}
  GE-HSB62: {turn: 2, hex: 2417, arrival: territorial}

  # Western Front
  SU-WF-HQ: 2427
  SU-34ART: 2428
  SU-35GAAB: 2230
  SU-27PON: 2128
  SU-WF-NBC: 2427
  SU-164RBR: 2329
  SU-119RBR: 2130
  EG-5RBR: 2926
  # East German 5th Army
  EG-5A-HQ: 2827
  EG-8MSD: 2825
  EG-9PD: 2930
  EG-1MSD: 2528
  EG-5ART: 2927
  EG-5PON: 2527
  EG-8RA: 2927
  EG-40LSR: 2729
  EG-19MSD: {turn: 2, hex: 2628, arrival: mobilised}
  EG-20MSD: {turn: 2, hex: 2830, arrival: mobilised}
  # 2nd Guards Tank Army
  SU-2GTA-HQ: 2727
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
  # 3rd Shock Army
  SU-3SA-HQ: 2226
  SU-7GTD: 2127
  SU-10GTD: 2227
  SU-12GTD: 2527
  SU-47GTD: 2326
  SU-115TR: 2125
  SU-385ART: 2325
  SU-36PON: 2225
  SU-899AAB: 2326
  SU-36RBR: 2227
  SU-448RBR: 2326
  # 20th Guards Army, less the brigade that watches West Berlin
  SU-20GA-HQ: 2430
  SU-25TD: 2630
  SU-32GTD: 2229
  SU-90GTD: 2530
  SU-35MRD: 2329
  SU-387GART: 2229
  SU-44PON: 2330
  SU-27RBR: 2229
  SU-464RBR: 2330
  # 76th Guards Airborne Division
  SU-104GPR: 2029
  SU-234GPR: 2029
  SU-237GPR: 2029
  # Northern Group of Forces
  SU-NGF-HQ: {turn: 3, hex: 2330, edge: east}
  SU-20TD: {turn: 3, hex: 2330, edge: east}
  SU-83AAB: {turn: 3, hex: 2330, edge: east}
  SU-6GMRD: {turn: 3, hex: 2530, edge: east}
  SU-114RBR: {turn: 3, hex: 2530, edge: east}
  # Polish Front
  PL-F-HQ: {turn: 3, hex: 2830, edge: east}
  PL-6BPD: {turn: 3, hex: 2930, edge: east}
  PL-1ART: {turn: 4, hex: 2830, edge: east}
  PL-3RBR: {turn: 4, hex: 2830, edge: east}
  PL-4CHEM: {turn: 4, hex: 2830, edge: east}
  # Polish 1st Army
  PL-1A-HQ: {turn: 3, hex: 2930, edge: east}
  PL-12DZ: {turn: 3, hex: 2930, edge: east}
  PL-8DZ: {turn: 3, hex: 3030, edge: east}
  PL-6ART: {turn: 3, hex: 3030, edge: east}
  PL-3PON: {turn: 3, hex: 3030, edge: east}
  PL-20DP: {turn: 4, hex: 2930, edge: east}
  PL-16DP: {turn: 4, hex: 2930, edge: east}
  PL-2RBR: {turn: 4, hex: 3030, edge: east}
  PL-15DZ: {turn: 5, hex: 2930, edge: east}
  # Polish 2nd Army
  PL-2A-HQ: {turn: 4, hex: 2530, edge: east}
  PL-4DZ: {turn: 4, hex: 2530, edge: east}
  PL-5ART: {turn: 4, hex: 2530, edge: east}
  PL-6PON: {turn: 4, hex: 2530, edge: east}
  PL-5DP: {turn: 4, hex: 2330, edge: east}
  PL-11DP: {turn: 4, hex: 2330, edge: east}
  PL-10DP: {turn: 5, hex: 2730, edge: east}
  PL-2DZ: {turn: 5, hex: 2330, edge: east}
  PL-18RBR: {turn: 5, hex: 2330, edge: east}
  # Polish 4th Army
  PL-4A-HQ: {turn: 5, hex: 2530, edge: east}
  PL-1DZ: {turn: 5, hex: 2530, edge: east}
  PL-3DZ: {turn: 5, hex: 2630, edge: east}
  # The Baltic Front's leading army
  SU-BAF-HQ: {turn: 5, hex: 2230, edge: east}
  SU-11GA-HQ: {turn: 5, hex: 2230, edge: east}
  SU-37AAB: {turn: 5, hex: 2230, edge: east}
  SU-1TD: {turn: 5, hex: 2230, edge: east}
  SU-40GTD: {turn: 5, hex: 2130, edge: east}
  SU-1GMRD: {turn: 5, hex: 2030, edge: east}
  SU-26GMRD: {turn: 5, hex: 2430, edge: east}
  SU-149ART: {turn: 5, hex: 2130, edge: east}
  SU-152RBR: {turn: 5, hex: 2830, edge: east}

air_setup:
  # Early warning
  NATO-AEW1: 2212
  NATO-AEW2: 2814
  # RAF Germany
  UK-19SQN: wildenrath
  UK-92SQN: wildenrath
  UK-9SQN: bruggen
  UK-14SQN: bruggen
  UK-17SQN: bruggen
  UK-31SQN: bruggen
  UK-2SQN: laarbruch
  UK-15SQN: laarbruch
  UK-16SQN: laarbruch
  UK-20SQN: laarbruch
  UK-3SQN: gutersloh
  UK-4SQN: gutersloh
  # The RAF in England
  UK-27SQN: marham
  UK-617SQN: marham
  UK-45SQN: honington
  UK-6SQN: coltishall
  UK-41SQN: coltishall
  UK-54SQN: coltishall
  UK-56SQN: wattisham
  UK-74SQN: wattisham
  UK-1SQN: {turn: 2, base: gutersloh}
  # Luftwaffe
  GE-JG71: wittmund
  GE-JBG31: norvenich
  GE-JBG36: hopsten
  GE-JBG38: jever
  GE-JBG41: husum
  GE-JBG43: oldenburg
  # Dutch, Belgian and Danish squadrons
  NL-322SQN: leeuwarden
  NL-323SQN: leeuwarden
  NL-311SQN: volkel
  NL-312SQN: volkel
  NL-313SQN: twenthe
  NL-315SQN: twenthe
  NL-314SQN: eindhoven
  NL-316SQN: gilze-rijen
  BE-349SQN: beauvechain
  BE-350SQN: beauvechain
  BE-23SQN: kleine-brogel
  BE-31SQN: kleine-brogel
  BE-1SQN: brustem
  BE-2SQN: brustem
  BE-8SQN: bierset
  BE-42SQN: bierset
  DK-727ESK: skrydstrup
  DK-730ESK: skrydstrup
  DK-725ESK: {turn: 2, base: skrydstrup}
  DK-729ESK: {turn: 2, base: skrydstrup}
  # US Air Force
  US-32TFS: soesterberg
  US-92TFS: soesterberg
  US-510TFS: soesterberg
  US-492TFS: bentwaters
  US-493TFS: bentwaters
  US-42ECS: bentwaters
  US-78TFS: woodbridge
  US-91TFS: woodbridge
  US-55TFS: sculthorpe
  US-77TFS: sculthorpe
  US-71TFS: {turn: 2, base: chievres}
  US-94TFS: {turn: 2, base: chievres}
  US-17TFS: {turn: 3, base: woodbridge}
  US-19TFS: {turn: 3, base: woodbridge}
  US-561TFS: {turn: 3, base: bentwaters}
  US-4450TG: {turn: 3, base: bentwaters}
  # NATO's helicopters
  GE-HFR6: GE-6PG-18
  GE-PAR16: GE-11PG-33
  UK-1AAC: UK-1AD-7
  UK-3AAC: UK-3AD-6
  UK-4AAC: UK-4AD-20
  US-1-3AV: US-2AD-3
  US-1-6CAV: {turn: 3, base: munster-osnabruck}
  US-1-227AV: {turn: 4, base: dusseldorf}

  # 16th Air Army
  SU-144OAP: 2530
  SU-33IAP: wittstock
  SU-773IAP: damgarten
  SU-787IAP: finow
  SU-35IAP: zerbst
  SU-73GIAP: kothen
  SU-833IAP: juterbog
  SU-31GIAP: falkenberg
  SU-19GAPIB: larz
  SU-20GAPIB: templin
  SU-730APIB: neuruppin
  SU-911APIB: brand
  SU-559APIB: finsterwalde
  SU-368SHAP: tutow
  SU-357SHAP: brandis
  SU-11ORAP: welzow
  # 4th Air Army
  SU-159GIAP: kluczewo
  SU-582IAP: chojna
  SU-871IAP: kolobrzeg
  SU-3BAP: krzywa
  SU-42GBAP: zagan
  SU-89BAP: szprotawa
  SU-164GORAP: szprotawa
  # Flown forward from the Baltic and Belorussian districts
  SU-144OAP-2: {turn: 2, base: 2930}
  SU-689GIAP: {turn: 2, base: wittstock}
  SU-53GIAP: {turn: 2, base: damgarten}
  SU-372APIB: {turn: 2, base: larz}
  SU-63BAP: {turn: 2, base: templin}
  SU-927IAP: {turn: 3, base: finow}
  SU-979IAP: {turn: 3, base: zerbst}
  SU-940APIB: {turn: 3, base: neuruppin}
  SU-206SHAP: {turn: 3, base: parchim}
  SU-397SHAP: {turn: 3, base: parchim}
  SU-305BAP: {turn: 3, base: brand}
  # East German Air Force
  EG-JG1: holzdorf
  EG-JG2: neubrandenburg
  EG-JG3: preschen
  EG-JG7: drewitz
  EG-JG8: marxwalde
  EG-JG9: peenemunde
  EG-JBG37: drewitz
  EG-JBG77: laage
  EG-MFG28: laage
  # Polish Air Force
  PL-2PLM: goleniow
  PL-28PLM: goleniow
  PL-9PLM: swidwin
  PL-40PLMB: swidwin
  PL-6PLMB: miroslawiec
  PL-8PLMB: miroslawiec
  PL-62PLM: {turn: 2, base: babimost}
  PL-7PLBR: {turn: 2, base: babimost}
  # The Pact's helicopters
  EG-KHG5: EG-8MSD
  SU-172OVP: SU-21MRD
  SU-439OVP: SU-94GMRD
  SU-178OVP: SU-47GTD
  SU-440OVP: SU-10GTD
  SU-337OVP: SU-35MRD
  SU-487OVP: SU-25TD
  SU-55OVP: {turn: 3, base: parchim}
  PL-49PSB: {turn: 3, base: goleniow}
  PL-56PSB: {turn: 4, base: babimost}
