# The charts of the Battalion Combat Series v2.0 (The Gamers; series design by Dean Essig), read
# from a scan of a Spanish edition. In a list of rows, each takes the rolls up to its `up_to`,
# and the last takes the rest.

snafu:
  provenance: {kind: printed, section: "3.2"}
  modifiers:
    fresh: +1
    fatigue_level: -1  # for each level
    coordination: -1
    mixed: -1
    optimal_distance: +1
    ghost_trains: -1
    crossing_streams: -1
    tracks_good: -1
    tracks_poor: -2
    trains_off_map: -3
    msr_blocked_1: -1
    msr_blocked_2: -2
  rows:
    - {up_to: 2, result: fail}
    - {up_to: 6, result: partial}
    - {result: pass}
  optimal_from: 5
  optimal_to: 15
  objectives: {pass: 2, partial: 1, fail: 0}
  share: {pass: 1, partial: 0.5, fail: 0}  # of MA and of Artillery Points

combat:
  provenance: {kind: printed, section: "5.1"}
  modifiers:
    dual_or_support: +1
    msr_blocked: -1
    double_objective: +1
    attacker_prepared_defense: -1
    suppression_regular: +2
    suppression_shock: +1
    assist: +1
    off_map: +2
    attack_by_fire: +1
    shock_breakthrough: +2
    shock_hard_red: +1
    prepared_defense: +1
    two_units: +1
    more_units: -2
    hexside: +1
    terrain: +1
    city_or_urban: +2
    hard_red_in_open: +2
    av_in_urban: -3
  rows:
    - {up_to: 4, attacker_loss: 2}
    - {up_to: 6, attacker_loss: 1}
    - {up_to: 8, attacker_loss: 1, retreat: situational, traffic: yes}
    - {up_to: 10, attacker_loss: 1, bracketed: yes, retreat: situational, traffic: yes}
    - {up_to: 12, defender_loss: 1, retreat: automatic}
    - {defender_loss: 2, retreat: automatic}

engagement:
  provenance: {kind: printed, section: "5.2"}
  modifiers:
    double_objective: +1
    limited_av: -1
    defense_or_supports: +1
    stand_off: +1
  real_av:
    - {up_to: 5, firer_loss: 1, traffic: yes}
    - {up_to: 8, firer_loss: 1, target_loss: 1}
    - {target_loss: 1, retreat: yes}
  support:
    - {up_to: 3, firer_loss: 1, traffic: yes}
    - {up_to: 5}
    - {up_to: 10, dropped: yes}
    - {target_loss: 1, dropped: yes}
  range_into_cover: 1

barrage:  # the lowest roll that takes a step
  provenance: {kind: printed, section: "5.3, 5.4", method: "the grouping of the rows is a ruling"}
  rows:
    hard: {artillery: 6, attack_by_fire: 6}
    stand_off: {artillery: 6, attack_by_fire: 6}
    urban: {artillery: 6, attack_by_fire: 6}
    city: {artillery: 5, attack_by_fire: 6}
    terrain: {artillery: 4, attack_by_fire: 5}
    prepared_defense: {artillery: 4, attack_by_fire: 5}
    open: {artillery: 3, attack_by_fire: 4}

retreat:
  provenance: {kind: printed, section: "5.5"}
  hexes: 3
  loss: 1

isolation:  # steps lost by each unit
  provenance: {kind: printed, section: "3.6"}
  in_touch: {msr_open: 0, msr_blocked: 0}
  out_of_radius: {msr_open: 1, msr_blocked: 2}
  no_safe_path: {msr_open: 1, msr_blocked: 2}
  both: {msr_open: 2, msr_blocked: 3}
  safe_path_beyond_radius: 5

fatigue:  # the highest roll that raises it
  provenance: {kind: printed, section: "1.8"}
  reasons:
    combat_objectives: 1
    engagement: 2
    attack_by_fire: 2
    second_activation: 2
    attack: 3

second_activation:
  provenance: {kind: printed, section: "3.0, step (i)"}
  fresh: +1

recovery:
  provenance: {kind: reconstructed, method: "the charts do not say whether Fresh can be regained"}
  best: fat-0
