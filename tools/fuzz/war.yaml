# The sample with aircraft, under the advanced rules, with cards and every kind of warhead.
extends: air.yaml
name: estuary-war
turns: 3
rules: advanced
options: [cards]
escalation: {nuclear: true, chemical: true, released: [nato, wp]}
sides:
  nato: {supply: 60, special_forces: 2}
  wp: {supply: 60, reconnaissance: 2, air_transport: 3, special_forces: 2}
types:
  rockets: {role: support, size: brigade, strength: 1, movement: 6, missile: scud-b}
units:
  RED-ROCKETS: {side: wp, type: rockets, parent: RED-HQ}
setup:
  RED-ROCKETS: 0304
air_setup:
  RED-JET: {base: ostfeld, turn: remove}
