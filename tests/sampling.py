"""What every sample of a view must keep."""

import redstrike as rs


def check_sample(game):
    """It fits the view of the side that is to choose, and can be played to the turn's end."""
    decision = game.decision
    view = game.view(decision.side)
    sample = view.sample(seed=game.decisions)
    assert sample.view(decision.side).to_dict() == view.to_dict()
    assert sample.decision == decision
    rs.play(sample, rs.agents.Random(1), rs.agents.Random(2), turns=game.turn)
