"""Random play that checks what every game on the engine must keep. It knows no rule."""

import random

MAX_DECISIONS = 20_000
OPTIONS_TRIED = 12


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
        decision = game.decision
        assert len(decision.options) >= 2, "a choice with one option, or none, was asked"
        option = pick(decision.options, chance, by_verb)
        if eager and option == decision.options[0]:
            option = pick(decision.options, chance, by_verb)
        if decision.kind not in kinds or chance.randrange(every) == 0:
            check_invariants(game)
            check_options(game, chance, check_invariants, is_new=decision.kind not in kinds)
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


def check_options(game, chance, check_invariants, is_new):
    """Each option applies, and its text does the same. Trying them leaves the game as it was."""
    before, options = face(game), list(game.decision.options)
    assert len({str(option).lower() for option in options}) == len(options)
    if len(options) > (most := OPTIONS_TRIED * (8 if is_new else 1)):
        options = chance.sample(options, most)
    for option in options:
        by_object, by_text = game.copy(), game.copy()
        assert by_object.apply(option) == by_text.apply(str(option))
        assert face(by_object) == face(by_text)
        check_invariants(by_object)
    assert face(game) == before


def check_undo(game, option):
    """Undo, where it is allowed, forgets no roll and leads to a game that can be played."""
    twin = game.copy()
    twin.apply(option)
    if twin.can_undo:
        told = list(twin.events)
        twin.undo()
        assert list(twin.events) == told[: len(twin.events)]
        assert not any(event.reveals for event in told[len(twin.events) :])
        assert twin.decision.side == game.decision.side


def check_twins(game, option, save_path):
    """A copy and a reopened save agree with the game, before and after it plays `option`."""
    game.save(save_path)
    twins = [game.copy(), type(game).load(save_path)]
    assert all(face(twin) == face(game) and twin.events == game.events for twin in twins)
    if option:
        for each in (game, *twins):
            each.apply(option)
        assert all(face(twin) == face(game) for twin in twins)
