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

  # East Germany
  eg-army-hq: {name: Army headquarters, role: hq, symbol: hq, size: army, strength: 1, movement: 8, anti_air: 3, supports: [artillery, pontoon, nbc]}
  eg-tank-division: {name: "Tank division, T-72 and T-55", role: assault, symbol: armour, size: division, armoured: true, strength: 8, reduced: 6, movement: 8, anti_air: 3}  # 94 T-72, 228 T-55; 4 BMP bn = 7.80
  eg-motor-rifle-division: {name: "Motor rifle division, T-55", role: assault, symbol: mechanised, size: division, armoured: true, strength: 8, reduced: 6, movement: 8, anti_air: 3}  # 214 T-55; 3 BMP bn, 6 BTR bn = 8.09
  eg-mobilisation-division: {name: "Mobilisation motor rifle division, T-55", role: assault, symbol: mechanised, size: division, armoured: true, strength: 7, reduced: 5, movement: 6, anti_air: 1}  # 214 T-55; 1 BMP bn, 4 BTR bn, 4 Pact lorried bn = 6.83
  eg-artillery-regiment: {name: Army artillery regiment, role: support, symbol: artillery, size: regiment, strength: 1, movement: 6, anti_air: 0, supports: [artillery]}
  eg-pontoon-regiment: {name: Pontoon regiment, role: support, symbol: engineer, size: regiment, strength: 1, movement: 6, anti_air: 0, supports: [pontoon]}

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
