# Both bundled maps, with no forces.
turns: 2
initiative: wp
map: central-europe
strategic_map: north-atlantic
setup: {}
