# Ground unit types, August 1989. See docs/order-of-battle.md.
redstrike: oob
format: 1
provenance: {kind: reconstructed, method: "Model-made ratings, not the publisher's. Strength is a weighted sum of a typical unit's vehicles and infantry battalions, whose numbers rest mostly on a model's knowledge."}

# A trailing comment gives the formula's inputs and its unrounded result (bn: battalions).
types:
  # United States
  us-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 2, supports: [pontoon, nbc]}
  us-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 2, supports: [artillery, pontoon, nbc]}
  us-division-hq: {name: Division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon], provenance: {kind: reconstructed, method: "The anti-air factor of 3 is printed for the 3rd Armored Division's headquarters in the example for 15.7. The other ratings, and its use for other divisions, are model-made."}}
  us-armored-brigade: {name: "Armored brigade, M1A1 and M2", role: assault, symbol: armour, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 116 M1A1; 1 M2 bn = 4.73
  us-mechanized-brigade: {name: "Mechanized brigade, M1A1 and M2", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 58 M1A1; 2 M2 bn = 4.24
  us-armored-brigade-m113: {name: "Armored brigade, M1 and M113", role: assault, symbol: armour, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 116 M1; 1 M113 bn = 4.48
  us-mechanized-brigade-m113: {name: "Mechanized brigade, M1 and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 58 M1; 2 M113 bn = 3.74
  us-mechanized-brigade-m60: {name: "Mechanized brigade, M60A3 and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 97 M60A3; 4/3 M113 bn = 3.76
  us-cavalry-regiment: {name: "Armored cavalry regiment, M1A1 and M3", role: assault, symbol: cavalry, size: regiment, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 123 M1A1, 114 M3 = 4.83
  us-artillery-brigade: {name: "Field artillery brigade, M109, M110 and MLRS", role: support, symbol: artillery, size: brigade, strength: 1, movement: 8, anti_air: 0, supports: [artillery]}
  us-engineer-brigade: {name: Engineer brigade, role: support, symbol: engineer, size: brigade, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}
  us-cavalry-regiment-m60: {name: "Armored cavalry regiment, M60A3 and M113", role: assault, symbol: cavalry, size: regiment, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 123 M60A3, 114 M113 scouts = 4.21
  us-motorized-brigade: {name: Motorized brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 1}  # 3 lorried bn, 1 anti-tank bn = 2.00
  us-berlin-brigade: {name: Berlin Brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 1}  # 28 M1; 3 lorried bn = 2.34
  us-towed-artillery-brigade: {name: "Field artillery brigade, M198", role: support, symbol: artillery, size: brigade, strength: 1, movement: 6, anti_air: 0, supports: [artillery]}

  # West Germany
  ge-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  ge-division-hq: {name: Division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon]}
  ge-panzer-brigade: {name: "Panzer brigade, Leopard 2 and Marder", role: assault, symbol: armour, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 110 Leopard 2; 4/3 Marder bn = 4.97
  ge-panzergrenadier-brigade: {name: "Panzergrenadier brigade, Leopard 1 and Marder", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 54 Leopard 1; 8/3 Marder bn = 4.41
  ge-reconnaissance-battalion: {name: "Armoured reconnaissance battalion, Leopard 1 and Luchs", role: assault, symbol: cavalry, size: battalion, armoured: true, strength: 1, reduced: 1, movement: 9, anti_air: 0}  # 34 Leopard 1, 34 Luchs; 1/3 Fuchs bn = 1.35
  ge-airborne-brigade: {name: Airborne brigade, role: assault, symbol: airborne, size: brigade, strength: 3, reduced: 2, movement: 4, anti_air: 1}  # 4 parachute bn = 3.00
  ge-home-defence-brigade: {name: "Home defence brigade, partly active", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 6, anti_air: 0}  # 82 M48; 1 M113 bn, 1 lorried bn = 2.73
  ge-home-defence-brigade-reserve: {name: "Home defence brigade, reserve", role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 0}  # 41 M48; 2 lorried bn = 1.61
  ge-home-defence-regiment: {name: Home defence regiment, role: assault, symbol: infantry, size: regiment, strength: 1, reduced: 1, movement: 6, anti_air: 0}  # 3 lorried bn = 1.50
  ge-artillery-command: {name: Corps artillery command, role: support, symbol: artillery, size: brigade, strength: 1, movement: 8, anti_air: 0, supports: [artillery]}
  ge-engineer-command: {name: Corps engineer command, role: support, symbol: engineer, size: brigade, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}
  ge-mountain-brigade: {name: Mountain brigade, role: assault, symbol: mountain, size: brigade, strength: 3, reduced: 2, movement: 4, anti_air: 1}  # 4 mountain bn = 3.00

  # Belgium
  be-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon]}
  be-division-hq: {name: Division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 2, supports: [artillery]}
  be-armoured-brigade: {name: "Armoured brigade, Leopard 1 and AIFV", role: assault, symbol: armour, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 80 Leopard 1; 2 AIFV bn, 1 anti-tank bn = 4.60
  be-mechanised-brigade: {name: "Mechanised brigade, Leopard 1 and AIFV", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 40 Leopard 1; 2 AIFV bn, 1 anti-tank bn = 3.80
  be-mechanised-brigade-reserve: {name: "Reserve mechanised brigade, Leopard 1 and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 0}  # 40 Leopard 1; 2 M113 bn = 2.80
  be-infantry-brigade-reserve: {name: Reserve infantry brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 0}  # 40 Leopard 1; 2 lorried bn = 1.80
  be-reconnaissance-command: {name: "Reconnaissance command, Leopard 1 and CVR(T)", role: assault, symbol: cavalry, size: brigade, armoured: true, strength: 2, reduced: 1, movement: 8, anti_air: 0}  # 40 Leopard 1, 120 CVR(T) = 2.00
  be-para-commando-regiment: {name: Para-Commando Regiment, role: assault, symbol: airborne, size: regiment, strength: 2, reduced: 1, movement: 4, anti_air: 1}  # 3 parachute bn = 2.25

  # France
  fr-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 2, supports: [pontoon]}
  fr-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon]}
  fr-armoured-division: {name: "Armoured division, two tank regiments", role: assault, symbol: armour, size: division, armoured: true, strength: 7, reduced: 5, movement: 8, anti_air: 1}  # 172 AMX-30; 2 AMX-10P bn, 1 VAB bn = 6.94
  fr-armoured-division-heavy: {name: "Armoured division, three tank regiments", role: assault, symbol: armour, size: division, armoured: true, strength: 7, reduced: 5, movement: 8, anti_air: 1}  # 191 AMX-30; 2 AMX-10P bn, 1 VAB bn = 7.32
  fr-infantry-division: {name: "Infantry division, VAB", role: assault, symbol: infantry, size: division, regiments: 1, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 36 AML; 3 VAB bn = 3.36
  fr-rapid-corps-hq: {name: Rapid Action Force headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 1, supports: [artillery]}
  fr-airmobile-hq: {name: Airmobile division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 1}
  fr-light-armoured-division: {name: "Light armoured division, AMX-10RC and VAB", role: assault, symbol: cavalry, size: division, regiments: 1, armoured: true, strength: 3, reduced: 2, movement: 9, anti_air: 1}  # 72 AMX-10RC; 2 VAB bn = 2.72
  fr-school-division: {name: Light armoured division of the schools, role: assault, symbol: armour, size: division, regiments: 1, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 0}  # 52 AMX-30, 36 AMX-10RC; 2 VAB bn = 3.40
  fr-marine-division: {name: "Marine infantry division, ERC-90 and VAB", role: assault, symbol: marine, size: division, regiments: 1, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 72 ERC-90; 2 VAB bn = 2.72
  fr-parachute-division: {name: Parachute division, role: assault, symbol: airborne, size: division, regiments: 1, strength: 5, reduced: 4, movement: 4, anti_air: 1}  # 36 ERC-90; 6 parachute bn = 4.86
  fr-alpine-division: {name: Alpine division, role: assault, symbol: mountain, size: division, regiments: 1, strength: 5, reduced: 4, movement: 4, anti_air: 1}  # 36 ERC-90; 6 mountain bn = 4.86
  fr-airmobile-regiment: {name: Airmobile anti-tank regiment, role: assault, symbol: airmobile, size: regiment, strength: 1, reduced: 1, movement: 4, anti_air: 0}  # 1 air assault bn, 1 anti-tank bn = 1.25
  fr-berlin-brigade: {name: Berlin garrison, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 1}  # 41 AMX-30; 1 VAB bn = 1.82
  fr-zone-brigade: {name: Territorial brigade, role: assault, symbol: infantry, size: brigade, strength: 1, reduced: 1, movement: 6, anti_air: 0}  # 2 lorried bn = 1.00

  # United Kingdom
  uk-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 2, supports: [pontoon]}
  uk-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  uk-division-hq: {name: Division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 2, supports: [artillery, pontoon]}
  uk-armoured-brigade: {name: "Armoured brigade, Challenger and Warrior", role: assault, symbol: armour, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 114 Challenger; 1 Warrior bn = 4.67
  uk-armoured-brigade-chieftain: {name: "Armoured brigade, Chieftain and FV432", role: assault, symbol: armour, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 114 Chieftain; 2 FV432 bn = 4.85
  uk-mechanised-brigade: {name: Armoured brigade with one tank regiment, role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 57 Challenger; 2 FV432 bn = 3.71
  uk-infantry-brigade: {name: "Infantry brigade, Saxon", role: assault, symbol: infantry, size: brigade, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 48 CVR(T); 3 Saxon bn = 3.48
  uk-territorial-brigade: {name: Territorial Army brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 0}  # 5 lorried bn = 2.50
  uk-reconnaissance-regiment: {name: "Reconnaissance regiment, CVR(T)", role: assault, symbol: cavalry, size: battalion, armoured: true, strength: 1, reduced: 1, movement: 8, anti_air: 0}  # 72 CVR(T) = 0.72
  uk-berlin-brigade: {name: Berlin Infantry Brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 1}  # 18 Chieftain; 3 lorried bn = 1.95

  # Netherlands
  nl-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  nl-division-hq: {name: Division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 3, supports: [artillery]}
  nl-armoured-brigade: {name: "Armoured brigade, Leopard 2 and AIFV", role: assault, symbol: armour, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 122 Leopard 2; 1 AIFV bn = 4.91
  nl-armoured-brigade-leopard-1: {name: "Armoured brigade, Leopard 1 and AIFV", role: assault, symbol: armour, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 122 Leopard 1; 1 AIFV bn = 3.69
  nl-armoured-infantry-brigade: {name: "Armoured infantry brigade, Leopard 1 and AIFV", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 61 Leopard 1; 2 AIFV bn = 3.72
  nl-infantry-brigade: {name: Reserve infantry brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 0}  # 4 lorried bn = 2.00
  nl-reconnaissance-battalion: {name: "Reconnaissance battalion, Leopard 2 and M113", role: assault, symbol: cavalry, size: battalion, armoured: true, strength: 1, reduced: 1, movement: 8, anti_air: 0}  # 18 Leopard 2, 48 M113 scouts = 1.02

  # Canada, Norway and Spain
  ca-mechanized-brigade: {name: "Mechanized brigade group, Leopard 1 and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 4, reduced: 3, movement: 8, anti_air: 1}  # 77 Leopard 1; 2 M113 bn = 3.54
  ca-brigade-group: {name: "Brigade group, Cougar and Grizzly", role: assault, symbol: infantry, size: brigade, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 38 Cougar; 3 Grizzly bn = 3.38
  no-infantry-brigade: {name: Reserve infantry brigade, role: assault, symbol: infantry, size: brigade, strength: 2, reduced: 1, movement: 6, anti_air: 0}  # 17 M48; 3 lorried bn = 1.75
  sp-armoured-brigade: {name: "Armoured brigade, AMX-30 and M113", role: assault, symbol: armour, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 1}  # 88 AMX-30; 1 M113 bn = 2.76
  sp-mechanised-brigade: {name: "Mechanised brigade, AMX-30 and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 1}  # 44 AMX-30; 2 M113 bn = 2.88

  # Any NATO army
  light-division-hq: {name: Light division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 1, supports: [artillery]}
  parachute-brigade: {name: Parachute brigade, role: assault, symbol: airborne, size: brigade, strength: 2, reduced: 1, movement: 4, anti_air: 1}  # 3 parachute bn = 2.25
  airmobile-brigade: {name: Airmobile brigade, role: assault, symbol: airmobile, size: brigade, strength: 2, reduced: 1, movement: 4, anti_air: 1}  # 3 air assault bn = 2.25
  mountain-battalion: {name: Mountain battalion, role: assault, symbol: mountain, size: battalion, strength: 1, reduced: 1, movement: 4, anti_air: 0}  # 1 mountain bn = 0.75
  light-battalion: {name: Light infantry battalion, role: assault, symbol: infantry, size: battalion, strength: 1, reduced: 1, movement: 6, anti_air: 0}  # 1 lorried bn = 0.50
  artillery-brigade: {name: Corps artillery brigade, role: support, symbol: artillery, size: brigade, strength: 1, movement: 8, anti_air: 0, supports: [artillery]}
  engineer-brigade: {name: Corps engineer brigade, role: support, symbol: engineer, size: brigade, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}
  bridging-battalion: {name: Bridging battalion, role: support, symbol: engineer, size: battalion, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}
  nbc-battalion: {name: NBC defence battalion, role: support, symbol: nbc, size: battalion, strength: 1, movement: 6, anti_air: 0, supports: [nbc]}

  # Soviet Union
  su-front-hq: {name: Front headquarters, role: hq, symbol: hq, size: front, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  su-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  su-tank-division: {name: "Tank division, category A", role: assault, symbol: armour, size: division, armoured: true, strength: 12, reduced: 9, movement: 8, anti_air: 3}  # 322 T-80 or T-64B; 6 BMP bn = 11.80
  su-motor-rifle-division: {name: "Motor rifle division, category A", role: assault, symbol: mechanised, size: division, armoured: true, strength: 11, reduced: 8, movement: 8, anti_air: 3}  # 214 T-80 or T-64B; 6 BMP bn, 3 BTR bn = 10.60
  su-motor-rifle-brigade: {name: Independent motor rifle brigade, role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 5, reduced: 4, movement: 8, anti_air: 1}  # 141 T-64B; 3 BTR bn = 5.03
  su-tank-regiment: {name: Independent tank regiment, role: assault, symbol: armour, size: regiment, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 1}  # 94 T-80 or T-64B; 1 BMP bn = 2.98
  su-air-assault-brigade: {name: Air assault brigade, role: assault, symbol: airmobile, size: brigade, strength: 3, reduced: 2, movement: 4, anti_air: 1}  # 4 parachute bn = 3.00
  su-air-assault-battalion: {name: Air assault battalion, role: assault, symbol: airmobile, size: battalion, strength: 1, reduced: 1, movement: 4, anti_air: 0}  # 1 parachute bn = 0.75
  su-artillery-division: {name: Artillery division, role: support, symbol: artillery, size: division, strength: 2, movement: 6, anti_air: 0, supports: [artillery]}
  su-artillery-brigade: {name: Army artillery brigade, role: support, symbol: artillery, size: brigade, strength: 1, movement: 6, anti_air: 0, supports: [artillery]}
  su-pontoon-regiment: {name: Pontoon bridge regiment, role: support, symbol: engineer, size: regiment, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}
  su-chemical-battalion: {name: Chemical defence battalion, role: support, symbol: nbc, size: battalion, strength: 1, movement: 6, anti_air: 0, supports: [nbc]}
  su-tank-division-b: {name: "Tank division, category B", role: assault, symbol: armour, size: division, armoured: true, strength: 9, reduced: 7, movement: 8, anti_air: 3}  # 322 T-72; 4 BMP bn = 8.94
  su-motor-rifle-division-b: {name: "Motor rifle division, category B", role: assault, symbol: mechanised, size: division, armoured: true, strength: 9, reduced: 7, movement: 8, anti_air: 3}  # 214 T-72; 3 BMP bn, 6 BTR bn = 9.16
  su-parachute-regiment: {name: Parachute regiment, role: assault, symbol: airborne, size: regiment, strength: 2, reduced: 1, movement: 4, anti_air: 1}  # 3 parachute bn = 2.25

  # East Germany
  eg-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  eg-tank-division: {name: "Tank division, T-72 and T-55", role: assault, symbol: armour, size: division, armoured: true, strength: 8, reduced: 6, movement: 8, anti_air: 3}  # 94 T-72, 228 T-55; 4 BMP bn = 7.80
  eg-motor-rifle-division: {name: "Motor rifle division, T-55", role: assault, symbol: mechanised, size: division, armoured: true, strength: 8, reduced: 6, movement: 8, anti_air: 3}  # 214 T-55; 3 BMP bn, 6 BTR bn = 8.09
  eg-mobilisation-division: {name: "Mobilisation motor rifle division, T-55", role: assault, symbol: mechanised, size: division, armoured: true, strength: 7, reduced: 5, movement: 6, anti_air: 1}  # 214 T-55; 1 BMP bn, 4 BTR bn, 4 Pact lorried bn = 6.83
  eg-artillery-regiment: {name: Army artillery regiment, role: support, symbol: artillery, size: regiment, strength: 1, movement: 6, anti_air: 0, supports: [artillery]}
  eg-pontoon-regiment: {name: Pontoon regiment, role: support, symbol: engineer, size: regiment, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}
  eg-air-assault-regiment: {name: Air assault regiment, role: assault, symbol: airmobile, size: battalion, strength: 1, reduced: 1, movement: 4, anti_air: 0}  # 1 air assault bn = 0.75
  eg-border-command: {name: Border troops around West Berlin, role: assault, symbol: infantry, size: division, regiments: 2, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 12 Pact lorried bn = 3.00

  # Czechoslovakia and Hungary
  cs-tank-division: {name: "Tank division, T-72", role: assault, symbol: armour, size: division, armoured: true, strength: 8, reduced: 6, movement: 8, anti_air: 3}  # 322 T-72; 3 BMP bn = 8.32
  hu-tank-brigade: {name: "Tank brigade, T-55", role: assault, symbol: armour, size: brigade, armoured: true, strength: 2, reduced: 1, movement: 8, anti_air: 1}  # 124 T-55; 1 BMP bn = 2.49
  hu-motor-rifle-brigade: {name: "Motor rifle brigade, T-55", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 1}  # 40 T-55; 4 BTR bn = 2.60

  # Any Pact army
  pact-front-hq: {name: Front headquarters, role: hq, symbol: hq, size: front, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  pact-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  pact-corps-hq: {name: Corps headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 2, supports: [artillery, nbc]}
  pact-tank-division-t55: {name: "Tank division, T-55", role: assault, symbol: armour, size: division, armoured: true, strength: 6, reduced: 4, movement: 8, anti_air: 3}  # 290 T-55; 3 BMP bn = 6.22
  pact-motor-rifle-division: {name: "Motor rifle division, T-55", role: assault, symbol: mechanised, size: division, armoured: true, strength: 8, reduced: 6, movement: 8, anti_air: 3}  # 200 T-55; 3 BMP bn, 6 BTR bn = 7.88
  pact-reserve-division: {name: "Motor rifle division, filled with reservists", role: assault, symbol: mechanised, size: division, armoured: true, strength: 6, reduced: 4, movement: 6, anti_air: 1}  # 200 T-55; 3 BTR bn, 6 Pact lorried bn = 6.00
  pact-airborne-brigade: {name: Airborne brigade, role: assault, symbol: airborne, size: brigade, strength: 2, reduced: 1, movement: 4, anti_air: 1}  # 3 parachute bn = 2.25
  pact-chemical-regiment: {name: Chemical defence regiment, role: support, symbol: nbc, size: regiment, strength: 1, movement: 6, anti_air: 0, supports: [nbc]}

  # Denmark
  dk-command-hq: {name: Land command headquarters, role: hq, symbol: hq, size: corps, strength: 1, movement: 8, anti_air: 2, supports: [artillery]}
  dk-division-hq: {name: Division headquarters, role: hq, symbol: hq, size: division, strength: 1, movement: 8, anti_air: 2, supports: [artillery]}
  dk-jutland-brigade: {name: "Mechanised brigade, Leopard 1 and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 1}  # 40 Leopard 1; 2 M113 bn, 1 lorried bn = 3.30
  dk-zealand-brigade: {name: "Mechanised brigade, Centurion and M113", role: assault, symbol: mechanised, size: brigade, armoured: true, strength: 3, reduced: 2, movement: 8, anti_air: 1}  # 50 Centurion; 2 M113 bn, 1 lorried bn = 3.25
  dk-combat-group: {name: Reserve combat group, role: assault, symbol: infantry, size: regiment, strength: 1, reduced: 1, movement: 6, anti_air: 0}  # 10 Centurion; 2 lorried bn = 1.15

  # Marines
  us-marine-brigade: {name: Marine expeditionary brigade, role: assault, symbol: marine, size: brigade, amphibious: true, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 17 M60A3; 3 marine bn = 3.42
  uk-commando-brigade: {name: Commando brigade, role: assault, symbol: marine, size: brigade, amphibious: true, strength: 3, reduced: 2, movement: 4, anti_air: 1}  # 3 marine bn = 3.00
  nl-marine-group: {name: Amphibious combat group, role: assault, symbol: marine, size: battalion, amphibious: true, strength: 1, reduced: 1, movement: 4, anti_air: 0}  # 1 marine bn = 1.00
  su-naval-infantry-brigade: {name: Naval infantry brigade, role: assault, symbol: marine, size: brigade, armoured: true, amphibious: true, strength: 4, reduced: 3, movement: 6, anti_air: 1}  # 40 T-55, 26 PT-76; 3 marine bn = 3.86
  pl-landing-brigade: {name: Coastal defence brigade, role: assault, symbol: marine, size: brigade, armoured: true, amphibious: true, strength: 4, reduced: 3, movement: 6, anti_air: 1}  # 40 T-55, 40 PT-76; 3 marine bn = 4.00
  eg-landing-regiment: {name: Motor rifle regiment trained to land, role: assault, symbol: marine, size: regiment, armoured: true, amphibious: true, strength: 3, reduced: 2, movement: 6, anti_air: 1}  # 31 T-55; 3 marine bn = 3.46

  # Missile units
  lance-battalion: {name: Lance battalion, role: support, symbol: missile, size: battalion, strength: 1, movement: 8, anti_air: 0, missile: lance}
  pershing-2-battalion: {name: Pershing II battalion, role: support, symbol: missile, size: battalion, strength: 1, movement: 6, anti_air: 0, missile: pershing-2}
  pluton-regiment: {name: Pluton regiment, role: support, symbol: missile, size: regiment, strength: 1, movement: 8, anti_air: 0, missile: pluton}
  frog-7-battalion: {name: FROG-7 battalion, role: support, symbol: missile, size: battalion, strength: 1, movement: 6, anti_air: 0, missile: frog-7}
  ss-21-brigade: {name: SS-21 brigade, role: support, symbol: missile, size: brigade, strength: 1, movement: 6, anti_air: 0, missile: ss-21}
  scud-b-brigade: {name: Scud-B brigade, role: support, symbol: missile, size: brigade, strength: 1, movement: 6, anti_air: 0, missile: scud-b}
  ss-23-brigade: {name: SS-23 brigade, role: support, symbol: missile, size: brigade, strength: 1, movement: 6, anti_air: 0, missile: ss-23}
  ss-22b-brigade: {name: SS-22B brigade, role: support, symbol: missile, size: brigade, strength: 1, movement: 6, anti_air: 0, missile: ss-22b}
