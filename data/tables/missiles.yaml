# Missiles. A warhead's chance is a percentage. See docs/order-of-battle.md.
redstrike: table
format: 1
table: missiles
provenance:
  kind: reconstructed
  method: >-
    Model-made, from a model's knowledge of public figures: range at 28 km a hex, chance from
    accuracy, and hits from the warhead's weight. A nuclear or chemical warhead covers a wider area,
    so its chance is 30 higher, to 95 at most. A nuclear one is small up to 200 kt, medium under
    1 Mt and massive from there, and a missile has each size that was fielded.
    The salvos and the modifier are printed in 15.1.4.
salvos: 3  # 15.1.4
unreconnoitred: 20  # 15.1.4: added to the roll against a unit

# A trailing comment gives the range, the circular error probable, the warhead's weight and the yields.
rows:
  # Surface to surface
  frog-7:  # 70 km, 600 m, 420 kg; to 200 kt
    name: FROG-7
    range: 3
    warheads: {high-explosive: {chance: 25, hits: 1}, chemical: {chance: 55}, small: {chance: 55}}
  ss-21:  # 70 km, 150 m, 480 kg; to 100 kt
    name: SS-21
    range: 3
    warheads: {high-explosive: {chance: 65, hits: 2}, chemical: {chance: 95}, small: {chance: 95}}
  scud-b:  # 300 km, 450 m, 985 kg; to 70 kt
    name: Scud-B
    range: 11
    warheads: {high-explosive: {chance: 35, hits: 2}, chemical: {chance: 65}, small: {chance: 65}}
  ss-23:  # 400 km, 100 m, 450 kg; to 200 kt
    name: SS-23
    range: 14
    warheads: {high-explosive: {chance: 65, hits: 2}, chemical: {chance: 95}, small: {chance: 95}}
  ss-22b:  # 370 m, 500 kg; 500 kt
    name: SS-22B
    range: 33
    warheads: {high-explosive: {chance: 35, hits: 2}, medium: {chance: 65}}
    provenance:
      kind: reconstructed
      source: esoterica140.rssing.com
      method: A player reports the range. The warheads are model-made, the high-explosive one assumed.
  lance:  # 125 km, 150 m, 450 kg; to 100 kt
    name: Lance
    range: 4
    warheads: {high-explosive: {chance: 65, hits: 2}, small: {chance: 95}}
  pluton:  # 120 km, 300 m; to 25 kt
    name: Pluton
    range: 4
    warheads: {small: {chance: 80}}
  pershing-1a:  # 740 km, 150 m; 60 to 400 kt
    name: Pershing 1a
    range: 26
    warheads: {small: {chance: 95}, medium: {chance: 95}}
  pershing-2:  # 1770 km, 30 m; to 80 kt
    name: Pershing II
    range: 63
    warheads: {small: {chance: 95}}

  # Air to surface
  as-4:  # 1000 kg; 350 kt to 1 Mt
    name: AS-4
    range: 14
    targets: [unit, installation, interdiction, ship]
    warheads: {high-explosive: {chance: 57, hits: 2}, medium: {chance: 87}, massive: {chance: 87}}
    provenance:
      kind: reconstructed
      method: The range and the high-explosive chance are printed in 16.4.3.10. The rest is model-made.
  as-6:  # 300 km, 300 m, 1000 kg; 350 kt
    name: AS-6
    range: 11
    targets: [unit, installation, interdiction, ship]
    warheads: {high-explosive: {chance: 50, hits: 2}, medium: {chance: 80}}
  as-13: {name: AS-13, range: 1, warheads: {high-explosive: {chance: 80, hits: 1}}}  # 40 km, 10 m, 150 kg
  agm-86c: {name: AGM-86C, range: 39, warheads: {high-explosive: {chance: 80, hits: 2}}}  # 1100 km, 30 m, 900 kg

  # From ships
  tomahawk:  # 1250 km, 10 m, 450 kg; to 150 kt
    name: Tomahawk
    range: 45
    warheads: {high-explosive: {chance: 80, hits: 2}, small: {chance: 95}}
