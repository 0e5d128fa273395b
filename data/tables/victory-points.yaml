# The rulebook's victory conditions [20]. A region that a scenario's map lacks is empty.
redstrike: table
format: 1
table: victory-points
provenance: {kind: printed, section: "20.1, 20.4"}
automatic:
  channel:
    text: the Pact has reached the Channel
    rule: 20.4.3
    side: wp
    level: strategic
    checked: at-once
    when: {count: linked-hexes, side: wp, where: channel-coast, to: [GDR, CSK, POL, HUN]}
awards:
  ruhr-hexes:
    text: hexes of the Ruhr
    rule: 20.4.1
    side: wp
    points: 3
    each: {count: hexes, side: wp, where: ruhr, at_most: 7}
  ruhr:
    text: the whole Ruhr
    rule: 20.4.1
    side: wp
    points: 26
    when: {count: hexes, side: wp, where: ruhr, at_least: 8}
  rhine-bridgehead:
    text: a bridgehead over the Rhine
    rule: 20.4.2
    side: wp
    points: 6
    when: {count: regiments, side: wp, where: west-of-rhine, at_least: 12}
  mines:
    text: mines laid
    rule: 20.4.6
    side: wp
    points: 1
    each: {count: mines-laid, side: wp, outside: baltic}
  convoys:
    text: troop convoys sunk
    rule: 20.4.7
    side: wp
    points: 5
    each: {count: troop-convoys-sunk, side: nato}
  nato-ports:
    {text: ports captured, rule: 20.4.8.1, side: nato, points: 10,
     each: {count: captured, side: nato, target: port}}
  wp-ports:
    {text: ports captured, rule: 20.4.8.1, side: wp, points: 10,
     each: {count: captured, side: wp, target: port}}
  nato-oil-terminals:
    {text: oil terminals captured, rule: 20.4.8.1, side: nato, points: 5,
     each: {count: captured, side: nato, target: oil-terminal}}
  wp-oil-terminals:
    {text: oil terminals captured, rule: 20.4.8.1, side: wp, points: 5,
     each: {count: captured, side: wp, target: oil-terminal}}
  nato-nuclear-plants:
    {text: nuclear plants captured, rule: 20.4.8.1, side: nato, points: 1,
     each: {count: captured, side: nato, target: nuclear-plant}}
  wp-nuclear-plants:
    {text: nuclear plants captured, rule: 20.4.8.1, side: wp, points: 1,
     each: {count: captured, side: wp, target: nuclear-plant}}
  nato-oil-rigs:
    {text: oil rigs captured, rule: 20.4.8.1, side: nato, points: 1,
     each: {count: captured, side: nato, target: oil-rig}}
  wp-oil-rigs:
    {text: oil rigs captured, rule: 20.4.8.1, side: wp, points: 1,
     each: {count: captured, side: wp, target: oil-rig}}
  nato-cities:
    {text: cities captured, rule: 20.4.8.1, side: nato, points: 1,
     each: {count: captured, side: nato, target: city}}
  wp-cities:
    {text: cities captured, rule: 20.4.8.1, side: wp, points: 1,
     each: {count: captured, side: wp, target: city}}
