# Invented formations, from no published game. Replace them with those of your scenario.
first_turn: 1
last_turn: 3

sides:
  blue:
    1-armored:
      second_activation: 3  # the lowest roll of one die that gives it a Second Activation
      artillery: 3          # Artillery Points
      fatigue: fresh        # fresh, or 0 to 4
    7-infantry: {second_activation: 5, artillery: 4}
    9-cavalry: {second_activation: 4, artillery: 1, fatigue: fresh, arrives: 2}
  red:
    12-rifle: {second_activation: 6, artillery: 2, fatigue: 1, prepared_defense: yes}
    4-tank: {second_activation: 4, artillery: 1, trains: ghost}
