# The numbers of Operation Canuck, by Brian Train.
provenance: {kind: printed, section: "2.0, 3.0, 4.1-4.3, 5.2, 6.1"}

counters: {groups: 8, leaders: 4, bases: 4}
in_each_corner: {groups: 2, leaders: 1, bases: 1}
dealt: 4 # number cards of each colour

# The suit that counts twice. In a sweep, neither does.
doubled:
  ambush: hearts
  sabotage: diamonds
  train: hearts
  move: hearts
  build: diamonds
  supply: diamonds

trained: 3 # groups
supplied: 2 # cards
drawn_in_a_pause: 2
returning_garrison: 1 # its strength

points: {garrison: 1, sabotage: 1, alba_once: 5, alba_at_end: 10}

# The fewest points for each level. The printed bands overlap at 5 and at 25: see the rulings.
victory:
  - {level: great victory, points: 25}
  - {level: medium victory, points: 11}
  - {level: small victory, points: 6}
