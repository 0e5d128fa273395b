"""Random play that checks what every game on the engine must keep. It knows no rule."""

import random

from redstrike.engine.decisions import IllegalOrder
from redstrike.engine.events import Rolled

MAX_DECISIONS = 20_000
OPTIONS_TRIED = 12
ORDERS_UNDONE = 3


def face(game):
    """All that a caller can tell of where a game stands."""
    decision = game.decision
    return game.digest(), decision, len(game.events), game.events[-5:], game.decisions


def play_and_check(
    game, seed, check_invariants, save_path, every, kinds=(), eager=False, by_verb=False
):
    """Play to the end, with the full checks at each new kind of decision, and one in `every`.

    Returns `kinds` with those asked. An `eager` player thinks twice about the first option, which
    tends to be a pass. One who goes `by_verb` picks that first, so a lone attack is as likely as
    all the hexes to move to.
    """
    chance, kinds = random.Random(seed), set(kinds)
    for _ in range(MAX_DECISIONS):
        if game.over:
            assert game.decision is None
            check_invariants(game)
            check_twins(game, None, save_path)
            return kinds
        decision = check_asked(game)
        option = pick(decision.options, chance, by_verb)
        if eager and option == decision.options[0]:
            option = pick(decision.options, chance, by_verb)
        if decision.kind not in kinds or chance.randrange(every) == 0:
            check_invariants(game)
            tried = OPTIONS_TRIED * (1 if decision.kind in kinds else 8)
            check_options(game, chance, check_invariants, tried)
            check_undo(game, option)
            check_twins(game, option, save_path)
        else:
            game.apply(option)
        kinds.add(decision.kind)
    raise AssertionError("the game does not end")


def pick(options, chance, by_verb):
    if by_verb:
        verb = chance.choice(list(dict.fromkeys(option.verb for option in options)))
        options = [option for option in options if option.verb == verb]
    return chance.choice(options)


def check_asked(game):
    """A game that is not over asks a real question. Returns it."""
    decision = game.decision
    assert decision, "the game is not over, and asks nothing"
    assert len(decision.options) >= 2, "a choice with one option, or none, was asked"
    return decision


def check_options(game, chance, check_invariants, most):
    """Each option applies, and its text does the same. Trying them leaves the game as it was."""
    before, options = face(game), list(game.decision.options)
    assert len({str(each).lower() for each in options}) == len(options), "two options read alike"
    if len(options) > most:
        options = chance.sample(options, most)
    for option in options:
        by_object, by_text = game.copy(), game.copy()
        done = by_object.apply(option), face(by_object)
        assert done == (by_text.apply(str(option)), face(by_text)), f"'{option}' differs as text"
        check_invariants(by_object)
    assert face(game) == before, "playing a copy changed the game"


def try_order(game, order, look=face):
    """Give an order that may be illegal. Returns its refusal, which must change nothing."""
    before = look(game)
    try:
        game.apply(order)
    except IllegalOrder as refusal:
        assert look(game) == before, f"{order!r} was refused, and changed the game"
        return refusal
    return None


def check_passing(game, most=MAX_DECISIONS):
    """The first option, taken again and again, leaves the phase."""
    twin = game.copy()
    for _ in range(most):
        if twin.over or (twin.turn, twin.phase) != (game.turn, game.phase):
            return
        twin.apply(check_asked(twin).options[0])
    raise AssertionError(f"the first option never ends the phase {game.phase}")


def check_undo(game, option, sight=lambda game, side: set()):
    """Undo, where it is allowed, forgets no roll and nothing of the other side's.

    `sight` gives what a side has found out, which undo must not hide again either.
    """
    twin, side = game.copy(), game.decision.side
    twin.apply(option)
    if not twin.can_undo:
        return
    told, seen = twin.events, sight(twin, side)
    for _ in range(ORDERS_UNDONE):
        if not twin.can_undo:
            break
        twin.undo()
        assert twin.decision.side == side, "undo went past the other side's choice"
        for event in told[len(twin.events) :]:
            is_final = event.reveals or isinstance(event, Rolled)
            assert not is_final, f"undo went past '{event}'"
        if twin.decisions == game.decisions:
            assert twin.digest() == game.digest(), "undo did not bring the position back"
    kept = len(twin.events)
    assert twin.events[-20:] == told[max(0, kept - 20) : kept], "undo rewrote the log"
    assert sight(twin, side) >= seen, "undo went past a discovery"


def check_twins(game, option, save_path):
    """A copy and a reopened save agree with the game, before and after it plays `option`."""
    check_in_step(game, [game.copy(), reopened(game, save_path)], [option] if option else [])


def reopened(game, save_path):
    game.save(save_path)
    return type(game).load(save_path)


def check_in_step(game, twins, options):
    """The twins agree with the game now, and after all of them have played these options."""
    _check_alike(game, twins, "from the start")
    for option in options:
        for each in (game, *twins):
            each.apply(option)
        assert all(twin.decision == game.decision for twin in twins), f"it differs after '{option}'"
    _check_alike(game, twins, "when played on")


def _check_alike(game, twins, when):
    looks = face(game)
    for twin in twins:
        assert face(twin) == looks, f"the position differs {when}"
        assert twin.events == game.events, f"the log differs {when}"
