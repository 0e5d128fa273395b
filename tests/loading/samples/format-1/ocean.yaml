redstrike: strategic-map
format: 1
name: ocean
countries:
  NOR: {name: Norway, side: nato}
hexes:
  H17: sea
  I16: sea
  I17: {terrain: coastal, country: NOR}
  I18: {terrain: land, country: NOR}
  J16: sea
  G17: operational
transitions: {H17: [5018, 5019, 5020, 5021]}
boxes:
  NORTH-BOX: {name: North, side: wp, hexes: J16, cost: 20}
ports:
  cape: {name: Cape, hex: I17}
airfields:
  cape-field: {name: Cape, hex: I17}
  ice-field: {name: Ice, hex: NORTH-BOX}
convoy_entry: [I16, J16]
