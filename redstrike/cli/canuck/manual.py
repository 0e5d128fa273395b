"""The terminal's help, for someone who has not read the rules."""

WELCOME = """\
OPERATION CANUCK, a game by Brian Train

Piedmont, early 1945. You lead the partisans around Alba until the Allies come.
Move into the Axis garrisons' areas, sabotage them for points, and wear down
Alba's garrison with ambushes until the town is free. 11 points match history.
Type help for the rules in brief, or hint for a good order at any moment."""

TOPICS = {
    "rules": """\
Each turn you make one operation. You add red cards from your hand to its score,
the Axis draws black cards at random, and you succeed if your score is higher.
A card such as 4H is the 4 of hearts; an ace counts 1. Then you draw a card:

  red number     goes to your hand
  black number   goes to the Axis deck
  red face       the Allies advance and bring a card; the sixth ends the game
  black face     the Axis sweeps, and you may have to defend an area

A good start: move, gather everyone in one garrison's area, ambush it down to
strength 1, and then sabotage it. Keep a card in hand, for a move or a sweep.""",
    "operations": """\
ambush    Score: counters and cards, with hearts doubled. The Axis draws a card
          for each of yours. Win: the garrison loses 1 for each of your cards,
          and removing it earns 1 VP. Lose: a counter for each Axis card.
sabotage  Score: counters and cards, with diamonds doubled. The Axis draws a
          card for each point of strength. Win: 1 VP for each of your cards.
          Lose: a counter for each point of strength.

Both need your counters in the garrison's area, and a leader if several groups
take part. Each counter may play one card. Playing none counts as playing one.

These need at least one card, and must beat one Axis card:
move      Hearts doubled. Any groups and leaders go to any areas.
train     Hearts doubled. Up to 3 lost groups come back at your bases.
build     Diamonds doubled. A lost base comes back.
supply    Diamonds doubled. You take back 2 of your discards, at random.

pause     Give up a group, and draw 2 cards. Only leaders are lost for good.""",
    "sweeps": """\
Removed garrisons come back at strength 1. Then the strongest attacks partisans
in its own area or an adjacent one. It prefers Alba, then its own area, then a
base, then the largest force. It draws a card for each point of strength.

Your score is your counters there, a base included, and any cards that you play,
with none doubled. On a tie or better, the garrison loses 1 for each of your
counters. Otherwise you lose a counter for each point of its strength, and it
loses as many points. If you lose a base, the cards that you played are gone.""",
    "victory": """\
The game ends when the sixth red face card leaves the deck. You have 1 VP for
each garrison removed, and what your sabotage earned. Alba is liberated while it
has no garrison and you are in it: that adds 10 at the end, or 5 if it did not
last.

  25 or more   great victory       6 to 10     small victory
  11 to 24     medium victory      5 or less   defeat

You are defeated at once if you lose your last base, or have no cards and no
groups left.""",
    "orders": """\
Answer with a number from the list, or give a whole order in one line:

  move cards 4H 5D
  gather alba
  send 2 groups 1 leader from castino to alba
  ambush alba with 2 groups 1 leader cards 4H 5D
  sabotage alba no cards           with everyone who can take part
  train cards 7H                   then: place 2 groups in castino
  build cards 3D                   then: base mango
  supply cards AH 4D
  pause mango
  defend cards 9D                  or: defend no cards
  lose 1 group 1 leader

What you leave out is asked. 2g 1l will do, and so will the start of a name.""",
    "commands": """\
  hint           what the computer would do; then ok does it
  odds           the odds of a sweep, and of holding out against it
  odds ORDER     the exact odds of an order: odds sabotage alba cards 5D
  map, cards     the map; every pile of cards, and what the deck still holds
  log            all that has happened
  undo           take back your choices since the last card was drawn
  save [FILE]    the game is saved after every order; this names the file
  quit           stop, and be told how to go on
  help TOPIC     operations, sweeps, victory, orders, or all""",
}
