# Aircraft types, August 1989. See docs/order-of-battle.md.
redstrike: oob
format: 1
provenance: {kind: reconstructed, method: "Model-made ratings, not the publisher's, from each type's weapons, sensors, load and combat radius. Those figures are rounded, and rest on a model's knowledge."}

# A trailing comment gives the method's inputs (air: agility + short-range missiles + radar).
aircraft:
  # United States
  f-14: {name: F-14A Tomcat, role: fighter, anti_air: 7, ecm: 4, movement: 66, hits: 3, long_range: [6, 5, 5, 4, 4, 3], tailhook: true, provenance: {kind: reconstructed, method: "The long-range factors are printed in 16.5.1. The other ratings are model-made."}}  # air 3+2+2; built-in jammer; radius 930 km; multi-engined
  f-15c: {name: F-15C Eagle, role: fighter, anti_air: 7, ecm: 4, movement: 71, hits: 3, long_range: [5, 4]}  # air 3+2+2; built-in jammer; radius 1000 km; multi-engined; radar missile 50 km
  f-16c: {name: F-16C Fighting Falcon, role: multirole, anti_air: 6, bombing: 4, ecm: 3, movement: 40, hits: 2, precision: true, nuclear: true}  # air 3+2+1; 2 t, guided; jamming pod; radius 560 km
  f-4g: {name: F-4G Wild Weasel with F-16C, role: multirole, anti_air: 5, bombing: 4, ecm: 4, movement: 40, hits: 3, precision: true}  # air 2+2+1; 2 t, guided; jamming pod, defence suppression; radius 560 km; multi-engined
  a-10: {name: A-10A Thunderbolt II, role: strike, anti_air: 1, bombing: 6, ecm: 3, movement: 30, hits: 4, precision: true, slow: true}  # air 0+1+0; 4 t, guided; jamming pod; radius 420 km; multi-engined; armoured
  f-111f: {name: F-111F, role: strike, anti_air: 1, bombing: 7, ecm: 5, movement: 90, hits: 3, precision: true, nuclear: true}  # air 0+1+0; 4 t, guided, all-weather; built-in jammer, terrain-following; radius 1260 km; multi-engined
  ef-111: {name: EF-111A Raven, role: electronic, ecm: 8, movement: 90, hits: 3}  # jamming aircraft; radius 1260 km; multi-engined
  b-52: {name: B-52G Stratofortress, role: strike, bombing: 9, ecm: 7, movement: 500, hits: 4, missile: agm-86c, slow: true, nuclear: true, provenance: {kind: reconstructed, method: "Bombing 9, ECM 7 and movement 500 are printed in the rulebook. The other ratings are model-made."}}  # 20 t, all-weather; multi-engined; heavy bomber
  e-3a: {name: E-3A Sentry, role: early-warning, hits: 1, directs_fighters: true, finds_ships: true}
  ah-64: {name: AH-64A Apache, role: strike, bombing: 5, ecm: 3, movement: 12, hits: 3, precision: true, helicopter: true, slow: true}  # 1.5 t, guided, all-weather; jamming pod; radius 170 km; armoured
  ah-1: {name: AH-1F Cobra, role: strike, bombing: 3, ecm: 2, movement: 11, hits: 2, precision: true, helicopter: true, slow: true}  # 0.7 t, guided; decoys; radius 150 km

  # Western Europe
  f-16a: {name: F-16A Fighting Falcon, role: multirole, anti_air: 6, bombing: 3, ecm: 2, movement: 40, hits: 2, nuclear: true}  # air 3+2+1; 2 t; decoys; radius 560 km
  f-4f: {name: F-4F Phantom II, role: multirole, anti_air: 5, bombing: 4, ecm: 3, movement: 36, hits: 3, precision: true}  # air 2+2+1; 2 t, guided; jamming pod; radius 500 km; multi-engined
  phantom-fgr2: {name: Phantom FGR.2, role: fighter, anti_air: 5, ecm: 2, movement: 46, hits: 3, long_range: [3, 2]}  # air 2+2+1; decoys; radius 650 km; multi-engined; radar missile 45 km
  tornado: {name: Tornado IDS and GR.1, role: strike, anti_air: 2, bombing: 6, ecm: 4, movement: 61, hits: 3, nuclear: true}  # air 0+2+0; 4 t, all-weather; jamming pod, terrain-following; radius 850 km; multi-engined
  alpha-jet: {name: Alpha Jet A, role: strike, bombing: 2, ecm: 1, movement: 28, hits: 3}  # 1 t; warning receiver; radius 390 km; multi-engined
  harrier: {name: Harrier GR.3 and GR.5, role: strike, anti_air: 2, bombing: 3, ecm: 2, movement: 26, hits: 2, vtol: true}  # air 0+2+0; 1.5 t; decoys; radius 370 km
  jaguar: {name: Jaguar A, role: strike, anti_air: 1, bombing: 4, ecm: 3, movement: 39, hits: 3, precision: true, nuclear: true}  # air 0+1+0; 2 t, guided; jamming pod; radius 540 km; multi-engined
  mirage-2000c: {name: Mirage 2000C, role: fighter, anti_air: 6, ecm: 4, movement: 50, hits: 2, long_range: [4]}  # air 3+2+1; built-in jammer; radius 700 km; radar missile 40 km
  mirage-f1c: {name: Mirage F1C, role: fighter, anti_air: 5, ecm: 2, movement: 43, hits: 2, long_range: [3]}  # air 2+2+1; decoys; radius 600 km; radar missile 25 km
  mirage-iiie: {name: Mirage IIIE, role: multirole, anti_air: 4, bombing: 2, ecm: 2, movement: 36, hits: 2, nuclear: true}  # air 2+1+1; 1 t; decoys; radius 500 km
  mirage-5: {name: Mirage 5, role: strike, anti_air: 1, bombing: 3, ecm: 2, movement: 40, hits: 2}  # air 0+1+0; 2 t; decoys; radius 560 km
  bo-105: {name: Bo 105P, role: strike, bombing: 3, ecm: 1, movement: 10, hits: 2, precision: true, helicopter: true, slow: true}  # 0.3 t, guided; warning receiver; radius 140 km
  gazelle: {name: SA 342M Gazelle, role: strike, bombing: 3, ecm: 1, movement: 11, hits: 2, precision: true, helicopter: true, slow: true}  # 0.2 t, guided; warning receiver; radius 150 km

  # Warsaw Pact
  mig-21: {name: MiG-21MF and bis, role: fighter, anti_air: 3, ecm: 1, movement: 26, hits: 3, provenance: {kind: reconstructed, method: "The example for 14.4.2 implies at least 3 hits, and 3 is taken. The other ratings are model-made."}}  # air 2+1+0; warning receiver; radius 370 km
  mig-23: {name: MiG-23ML and MLD, role: fighter, anti_air: 4, ecm: 2, movement: 43, hits: 2, long_range: [2], provenance: {kind: reconstructed, method: "The 2 hits are printed in the example for 14.4.2. The other ratings are model-made."}}  # air 2+1+1; decoys; radius 600 km; radar missile 35 km
  mig-29: {name: MiG-29, role: fighter, anti_air: 6, ecm: 2, movement: 36, hits: 3, long_range: [4, 3]}  # air 3+2+1; decoys; radius 500 km; multi-engined; radar missile 50 km
  su-27: {name: Su-27, role: fighter, anti_air: 7, ecm: 4, movement: 79, hits: 3, long_range: [5, 4]}  # air 3+2+2; built-in jammer; radius 1100 km; multi-engined; radar missile 65 km
  mig-23bn: {name: MiG-23BN, role: strike, anti_air: 1, bombing: 3, ecm: 2, movement: 32, hits: 2}  # air 0+1+0; 2 t; decoys; radius 450 km
  mig-27: {name: MiG-27D/M/K, role: strike, anti_air: 1, bombing: 5, ecm: 3, movement: 32, hits: 2, precision: true, nuclear: true}  # air 0+1+0; 2.5 t, guided; jamming pod; radius 450 km
  su-17: {name: Su-17M4 and Su-22M4, role: strike, anti_air: 1, bombing: 4, ecm: 3, movement: 36, hits: 2, precision: true, nuclear: true}  # air 0+1+0; 2 t, guided; jamming pod; radius 500 km
  su-24: {name: Su-24M, role: strike, anti_air: 1, bombing: 6, ecm: 4, movement: 57, hits: 3, missile: as-13, precision: true, nuclear: true}  # air 0+1+0; 3 t, guided, all-weather; jamming pod, terrain-following; radius 800 km; multi-engined
  su-24mp: {name: Su-24MP, role: electronic, ecm: 6, movement: 57, hits: 3}  # jamming aircraft; radius 800 km; multi-engined
  su-25: {name: Su-25, role: strike, anti_air: 1, bombing: 5, ecm: 2, movement: 25, hits: 4, precision: true, slow: true}  # air 0+1+0; 2.5 t, guided; decoys; radius 350 km; multi-engined; armoured
  tu-16: {name: Tu-16K, role: strike, bombing: 6, anti_ship: 7, ecm: 4, movement: 171, hits: 3, missile: as-6, slow: true, finds_ships: true, lays_mines: true, nuclear: true}  # 6 t, all-weather; supersonic missile; built-in jammer; radius 2400 km; multi-engined
  tu-22m3: {name: Tu-22M3, role: strike, bombing: 7, anti_ship: 9, ecm: 6, movement: 157, hits: 3, missile: as-4, slow: true, nuclear: true, provenance: {kind: reconstructed, method: "ECM 6 is printed in the example for 15.7. The other ratings are model-made."}}  # 12 t, all-weather; anti-ship as the Tu-22M2; radius 2200 km; multi-engined
  a-50: {name: A-50, role: early-warning, hits: 1, finds_ships: true}
  mi-24: {name: Mi-24D/V/P, role: strike, bombing: 4, ecm: 2, movement: 11, hits: 3, precision: true, helicopter: true, slow: true}  # 1.5 t, guided; decoys; radius 160 km; armoured

  # NATO naval aircraft
  fa-18: {name: F/A-18A Hornet, role: multirole, anti_air: 6, bombing: 5, anti_ship: 5, anti_ship_range: 4, ecm: 4, movement: 41, hits: 3, long_range: [4, 3], precision: true, tailhook: true, nuclear: true}  # air 3+2+1; 2.5 t, guided; Harpoon 120 km; built-in jammer; radius 570 km; multi-engined; radar missile 50 km
  a-6e: {name: A-6E Intruder, role: strike, bombing: 7, anti_ship: 6, anti_ship_range: 4, ecm: 5, movement: 79, hits: 3, precision: true, tailhook: true, lays_mines: true, nuclear: true}  # 5 t, guided, all-weather; Harpoon 120 km, four; built-in jammer, terrain-following; radius 1100 km; multi-engined
  ea-6b: {name: EA-6B Prowler, role: electronic, ecm: 8, movement: 64, hits: 3, tailhook: true}  # jamming aircraft; radius 900 km; multi-engined
  e-2c: {name: E-2C Hawkeye, role: early-warning, hits: 1, tailhook: true, finds_ships: true}
  s-3: {name: S-3A Viking, role: strike, anti_ship: 3, anti_submarine: 6, ecm: 1, movement: 61, hits: 3, slow: true, tailhook: true, finds_ships: true, finds_submarines: true, lays_mines: true}  # bombs; submarines 3+2+1; warning receiver; radius 850 km; multi-engined
  p-3c: {name: P-3C Orion, role: strike, anti_ship: 6, anti_ship_range: 4, anti_submarine: 7, ecm: 2, movement: 179, hits: 3, slow: true, finds_ships: true, finds_submarines: true, lays_mines: true}  # Harpoon 120 km, four; submarines 3+2+2; decoys; radius 2500 km; multi-engined
  p-3b: {name: P-3B Orion, role: strike, anti_ship: 3, anti_submarine: 6, ecm: 1, movement: 179, hits: 3, slow: true, finds_ships: true, finds_submarines: true, lays_mines: true}  # bombs; submarines 3+1+2; warning receiver; radius 2500 km; multi-engined
  nimrod: {name: Nimrod MR.2, role: strike, anti_ship: 5, anti_ship_range: 4, anti_submarine: 7, ecm: 2, movement: 164, hits: 3, slow: true, finds_ships: true, finds_submarines: true, lays_mines: true}  # Harpoon 120 km; submarines 3+2+2; decoys; radius 2300 km; multi-engined
  atlantic: {name: Br.1150 Atlantic, role: strike, anti_ship: 3, anti_submarine: 6, ecm: 1, movement: 157, hits: 3, slow: true, finds_ships: true, finds_submarines: true, lays_mines: true}  # bombs; submarines 3+1+2; warning receiver; radius 2200 km; multi-engined
  alize: {name: Br.1050 Alizé, role: strike, anti_submarine: 4, ecm: 1, movement: 43, hits: 2, slow: true, tailhook: true, finds_ships: true, finds_submarines: true}  # submarines 3+1+0; warning receiver; radius 600 km
  super-etendard: {name: Super Étendard, role: strike, anti_air: 1, bombing: 3, anti_ship: 5, anti_ship_range: 2, ecm: 2, movement: 50, hits: 2, tailhook: true, nuclear: true}  # air 0+1+0; 1.5 t; Exocet 60 km; decoys; radius 700 km
  f-8e: {name: F-8E(FN) Crusader, role: fighter, anti_air: 3, ecm: 1, movement: 43, hits: 2, tailhook: true}  # air 2+1+0; warning receiver; radius 600 km
  sea-harrier: {name: Sea Harrier FRS.1, role: multirole, anti_air: 5, bombing: 2, anti_ship: 5, anti_ship_range: 4, ecm: 2, movement: 33, hits: 2, vtol: true}  # air 2+2+1; 1 t; Sea Eagle 110 km; decoys; radius 460 km
  buccaneer: {name: Buccaneer S.2B, role: strike, anti_air: 1, bombing: 5, anti_ship: 6, anti_ship_range: 4, ecm: 3, movement: 69, hits: 3, precision: true, nuclear: true}  # air 0+1+0; 3 t, guided; Sea Eagle 110 km, four; jamming pod; radius 960 km; multi-engined
  tornado-naval: {name: Tornado IDS with Kormoran, role: strike, anti_air: 2, bombing: 6, anti_ship: 6, anti_ship_range: 1, ecm: 4, movement: 61, hits: 3}  # as the Tornado; Kormoran 30 km, four
  sea-king: {name: Sea King, role: strike, anti_submarine: 5, ecm: 1, movement: 16, hits: 2, helicopter: true, slow: true, finds_ships: true, finds_submarines: true}  # submarines 3+2+0; warning receiver; radius 230 km
  lynx: {name: Lynx, role: strike, anti_submarine: 4, ecm: 1, movement: 12, hits: 2, helicopter: true, slow: true, finds_ships: true, finds_submarines: true}  # submarines 3+1+0; warning receiver; radius 170 km
  mh-53e: {name: MH-53E Sea Dragon, role: strike, ecm: 1, movement: 21, hits: 2, helicopter: true, slow: true, sweeps_mines: true}  # warning receiver; radius 300 km
  draken: {name: F-35 Draken, role: multirole, anti_air: 3, bombing: 3, anti_ship: 3, ecm: 2, movement: 40, hits: 2}  # air 2+1+0; 2 t; bombs; decoys; radius 560 km

  # Warsaw Pact naval aircraft
  tu-22m2: {name: Tu-22M2, role: strike, bombing: 7, anti_ship: 9, ecm: 4, movement: 129, hits: 3, missile: as-4, slow: true, lays_mines: true, nuclear: true, provenance: {kind: reconstructed, method: "Anti-ship 9 and the AS-4 are printed in the example for 16.4.3.10. The other ratings are model-made."}}  # 12 t, all-weather; built-in jammer; radius 1800 km; multi-engined
  tu-95k22: {name: Tu-95K-22, role: strike, anti_ship: 7, ecm: 4, movement: 429, hits: 4, missile: as-4, slow: true, nuclear: true}  # supersonic missile; built-in jammer; radius 6000 km; multi-engined; heavy bomber
  su-17-naval: {name: Su-17M and Su-22M4 against ships, role: strike, anti_air: 1, bombing: 4, anti_ship: 4, ecm: 3, movement: 36, hits: 2, precision: true}  # as the Su-17; short-range guided missile
  tu-142: {name: Tu-142M, role: strike, anti_submarine: 6, ecm: 2, movement: 357, hits: 3, slow: true, finds_submarines: true}  # submarines 3+1+2; decoys; radius 5000 km; multi-engined
  il-38: {name: Il-38, role: strike, anti_submarine: 5, ecm: 1, movement: 157, hits: 3, slow: true, finds_ships: true, finds_submarines: true, lays_mines: true}  # submarines 3+0+2; warning receiver; radius 2200 km; multi-engined
  yak-38: {name: Yak-38, role: multirole, anti_air: 1, bombing: 2, anti_ship: 3, ecm: 1, movement: 14, hits: 2, vtol: true}  # air 0+1+0; 1 t; bombs; warning receiver; radius 200 km
  ka-27: {name: Ka-27PL, role: strike, anti_submarine: 4, ecm: 1, movement: 14, hits: 2, helicopter: true, slow: true, finds_submarines: true}  # submarines 3+1+0; warning receiver; radius 200 km
  mi-14: {name: Mi-14PL and BT, role: strike, anti_submarine: 3, ecm: 1, movement: 21, hits: 2, helicopter: true, slow: true, finds_submarines: true, sweeps_mines: true}  # submarines 3+0+0; warning receiver; radius 300 km
