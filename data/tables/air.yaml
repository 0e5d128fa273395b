# The air rules' single numbers.
redstrike: table
format: 1
table: air
provenance: {kind: printed, section: "8.6, 10.2, 11.1.3, 14.4, 15.5.3.4, 16, 17.1.1.1, 19.2, 20.4.8.1"}
stacking: 6  # 10.2
sorties: {nato: 3, wp: 2}  # 16.1.2
field_sorties: 1  # from an emergency or forward base
carrier_sorties_lost: 2  # 17.1.1.1: one for each hit on the carrier, up to this
strike_cost: 2  # 16.4.1: supply points for each unit
mission_cost: 1  # for any other mission
pace: 2  # 16.4.3.5: hexes that each side flies in turn
patrols:  # 16.4.3.6.2
  cost: {nato: 6, wp: 9}
  most: {nato: 5, wp: 3}
  from_base: 10
  radius: 4
  strategic: 1  # 16.4.3.6.1: strategic hexes from the base
  strategic_by_nation: {USA: 2}
direction_range: 10  # 16.2.1: from an E-3A
direction: -1  # to the air-to-air and ECM rolls
slow_target: -1  # 16.5
bombing:  # 16.6: added to the roll
  {mountain: 2, wooded-mountain: 2, city: 1, partial-city: 1, woods: 1, wooded-rough: 1}
support_modifier: 3  # 15.5.3.4: for the attacker
support_shifts: 1  # for the defender
interdiction_cost: 2  # 11.1.3: movement points
base_repair_cost: 2  # 19.2
unit_repair_cost: 1
destroyed_at:  # hits; an air base or airport can always be repaired
  {emergency-base: 3, air-defence: 4, pomcus: 4, port: 8, oil-terminal: 4, oil-rig: 1,
   nuclear-plant: 1}
unrated_base:  # for an air base that its map does not rate
  capacity: 3
  anti_air: 2
  provenance: {kind: reconstructed, method: "A wing of three squadrons, with light air defences."}
