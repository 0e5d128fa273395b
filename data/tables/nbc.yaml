# Nuclear and chemical war. See docs/nbc.md.
redstrike: table
format: 1
table: nbc
provenance: {kind: printed, section: "11.1.4, 18, 20.4.9"}
release: 1  # 18.2: both dice must show this or less
first_strike_points: 15  # 20.4.9, to the side attacked
defcon_points: {3: 5, 2: 5}  # 18.2, to the side attacked, on reaching each level
blasts:  # 18.2, 18.2.2
  small: {hits: 4, opinion: 1}
  medium: {hits: 7, opinion: 2}
  massive: {hits: 10, opinion: 3}
contamination: {cost: 2, hits: 3, protected_hits: 1, drifts: 2}  # 11.1.4, 18.2.3, 18.2.4
wind:
  towards: {1: south-west, 2: west, 3: north-west, 4: north-east, 5: east, 6: south-east}
  provenance:
    kind: reconstructed
    method: >-
      The rose is on the printed map. 30.4 makes a 5 the prevailing west wind, and the other faces
      are assumed to run clockwise. The calm on 7 to 10 is printed in 18.2.4.
protected_sorties: 1  # lost at a base with NBC support, instead of all
chemicals:  # 18.3
  first_use: [SUN]
  retaliation: [USA]
  fatigued: [SUN]  # one attacking unit takes a hit
  shifts: {0: 5, 3: 3, 6: 1}  # from each number of turns since the first use
  protection: 1  # shifts that NBC support cancels
  opinion: 3  # spaces, once for each side
