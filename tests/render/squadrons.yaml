# A few ships on both maps and in a holding box.
title: Squadrons
turns: 2
initiative: wp
map: central-europe
strategic_map: north-atlantic
ship_classes:
  flat-top: {kind: carrier, movement: 60, hits: 4, deck: 4, ecm: 5}
  frigates: {kind: surface-group, movement: 60, hits: 3, anti_ship: 6, anti_ship_range: 4}
  boat: {kind: submarine, movement: 50, hits: 2, anti_ship: 7, anti_ship_range: 1}
  boomer: {kind: missile-submarine, movement: 50}
naval_units:
  N-CARRIER: {side: nato, type: flat-top, name: Theodore Roosevelt}
  N-ESCORT: {side: nato, type: frigates}
  N-GUARD: {side: nato, type: frigates}
  N-BOOMER: {side: nato, type: boomer}
  W-RAIDER: {side: wp, type: frigates}
  W-BOAT: {side: wp, type: boat}
  W-MOORED: {side: wp, type: frigates}
naval_setup:
  N-CARRIER: J14
  N-ESCORT: {hex: J14, hits: 1}
  N-GUARD: "4403"
  N-BOOMER: ARCTIC-BOX
  W-RAIDER: {hex: "4410", detected: true}
  W-BOAT: L15
  W-MOORED: {hex: O24, in_port: true}
mines: {kattegat: 2}
