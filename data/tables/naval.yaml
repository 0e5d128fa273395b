# The war at sea. A sensor's `needed` is the highest roll that succeeds.
redstrike: table
format: 1
table: naval
provenance: {kind: printed, section: "11.3, 13.2, 17"}
detection:
  nato:
    air: {surface: {needed: 5, range: 5}}
    early-warning: {surface: {needed: 8, range: 10}}
    maritime-patrol: {surface: {needed: 6, range: 5}, submarine: {needed: 5, range: 2}}
    surface:
      aircraft: {needed: 6, range: 4}
      surface: {needed: 7, range: 3}
      submarine: {needed: 4, range: 1}
    submarine: {surface: {needed: 6, range: 2}, submarine: {needed: 4, range: 1}}
  wp:
    air: {surface: {needed: 5, range: 5}}
    early-warning: {surface: {needed: 6, range: 8}}
    maritime-patrol: {surface: {needed: 5, range: 5}, submarine: {needed: 5, range: 2}}
    surface:
      aircraft: {needed: 6, range: 4}
      surface: {needed: 6, range: 3}
      submarine: {needed: 4, range: 1}
    submarine: {surface: {needed: 6, range: 2}, submarine: {needed: 3, range: 1}}
action_cost: 10  # movement points to attack, bombard, lay mines or sweep them
gun_range: 1
screen: -1  # to the ECM roll, for each surface action group in the stack
pursuit_hexes: 2  # operational hexes in each step of an interception
reload_cost: 1  # supply points a shot
canal_hits: 2  # on one hex, to destroy the canal
mines: {most: 8, shut_ports_at: 5, sweeper_ecm: 7}
transport: {name: Amphibious transport, kind: amphibious, movement: 30, hits: 4, shots: 0}
escorted_landing: 3  # to the combat roll
