# The network's fire, and the modifiers for a unit that is itself the target.
redstrike: table
format: 1
table: air-defence
provenance: {kind: printed, section: "15.7.4, 16.8, 16.8.1"}
network:
  nato: {operational: {anti_air: 5, range: 6}, limited: {anti_air: 4, range: 5}}
  wp: {operational: {anti_air: 4, range: 6}, limited: {anti_air: 3, range: 5}}
strategic_limited_at: 3  # 16.8: hits on a radar of the strategic map
close_by_nation: {NLD: -3, USA: -2, FRA: -2, FRG: -2, BEL: -1}
close_by_side: {wp: -1}
