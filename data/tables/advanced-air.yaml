# The numbers of the air war's advanced and optional rules.
redstrike: table
format: 1
table: advanced-air
provenance: {kind: printed, section: "16.4.3.6, 23.2, 26.1, 26.3, 30.5, 30.7, 30.9, 30.11, 30.13, 30.17"}
box_sorties: 1  # 26.1: a turn, from a holding box
foreign_base_sorties: 1  # 26.3: from an air base that another nation operates
operators: {FIN: SUN}  # 23.2: whose aircraft use a neutral's air bases once it has joined
friendly_fire:  # 30.5: by the side that fires
  nato: {up_to: 2, share: 1, most: 1}
  wp: {up_to: 3, share: 0.5, most: 99}
refuelling:
  movement: 2  # 30.7: multiplies the allowance
  cost: {nato: 2, wp: 3}  # 30.7: multiplies the mission's
  station: 20  # 16.4.3.6: hexes from a patrol's base to its station
  strategic: 1  # 16.4.3.6: added to a patrol's range in strategic hexes
single_sortie: {nations: [USA], strength: 0.5, flak: 0.5, detection: 0.5}  # 30.9
stealth: 2  # 30.11: multiplies each roll to detect it or fire on it
head_start: 10  # 30.13: hexes of the faster side's first move in a chase
jamming: {cost: 2, radius: 10, network: 3}  # 30.17: printed as -3, to the firer's harm
