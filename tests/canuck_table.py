"""Positions of Operation Canuck for tests, and cards that come up to order."""

from redstrike.companions.canuck import Force, Game, load_map
from redstrike.companions.canuck.pieces import PACK, pile, without
from redstrike.companions.canuck.reckoning import threats
from redstrike.companions.canuck.state import State
from redstrike.companions.canuck.tables import load_tables

ARMY = Force(8, 4)


def lay_out(hand="5H", axis="2S 3S 4S", garrisons=None, *, vp=0, seed=1, **more):
    """Garrisons of 2, bases in Mango and Castino, and a group in Castino.

    `more` has other piles as text, and forces by area. The deck is the rest of the pack.
    """
    map = load_map()
    forces = dict.fromkeys(map.areas, Force()) | {
        "mango": Force(0, 0, 1),
        "castino": Force(1, 0, 1),
    }
    forces |= {area: force for area, force in more.items() if area in map.areas}
    named = {"hand": hand, "axis_deck": axis} | {k: v for k, v in more.items() if k not in forces}
    piles = {name: pile(cards.split()) for name, cards in named.items()}
    piles.setdefault("deck", without(PACK, pile(*piles.values())))
    used = sum(forces.values(), Force())
    state = State(map, load_tables(), forces, **piles)
    state.unused = Force(max(0, 8 - used.groups), 0, 4 - used.bases)
    state.garrisons = dict.fromkeys(map.of_kind("garrison"), 2) | (garrisons or {})
    state.scored["sabotage"] = vp
    game = Game.__new__(Game)
    game._start(state, seed)
    return game


def stack(game, picks):
    """These cards, or areas in a tie, come up next. Each must be in the pile that is drawn from."""
    picks, taken = picks.split(), []

    def face(roll):
        if not picks:
            return None
        view = game.view()
        tied = dict(threats(view))
        played = view.attempt.cards if view.attempt else ()
        among = {
            "an Axis card": view.axis_deck,
            "a card from the deck": view.deck,
            "a discarded card": without(view.discards, (*played, *taken)),
            "the garrison that sweeps": list(tied),
            "the area that is swept": next(iter(tied.values())),
        }[roll.purpose]
        assert roll.faces == len(among)
        taken.append(picks.pop(0))
        return among.index(taken[-1]) + 1

    game.roll_with(face)
    return game


def texts(game):
    return [str(option) for option in game.decision.options]
