import pytest

import redstrike as rs


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("tables: {air: {destroyed_at: {air-base: 1}}}", "no hits destroy an air-base"),
        ("air_setup: {US-22TFS: {base: hahn, hits: 3}}", "would be eliminated"),
        ("air_setup: {US-22TFS: 1516}", "only early warning starts over a hex"),
        ("air_setup: {US-22TFS: hahm}", "did you mean 'HAHN'"),
        ("air_setup: {US-22TFS: welzow}", "not held by this unit's side"),
        ("setup: {US-23TFS: 1315}", "put it in 'air_setup'"),
        ("air_units: {FLIGHT-3: {side: nato, type: f-15c}}", "would name a flight"),
    ],
)
def test_a_mistake_in_the_air_forces_is_named_where_it_was_made(change, cause, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(f"extends: red-flag\n{change}\n")
    (problem,) = rs.validate(path)
    assert cause in problem.message
    assert (problem.file, problem.line) == (str(path), 2)


def test_a_helicopter_at_a_forward_base_has_its_mode_by_the_assignment_phase(sample):
    late = "extends: air.yaml\nposition:\n  phase: assignment\n"
    sample.write("late.yaml", late)
    (problem,) = sample.problems("late.yaml")
    assert (problem.line, problem.message) == (
        3,
        "RED-HELI is at a forward base, so it needs 'mode: either'",
    )
    sample.write("late.yaml", late + "  air_units: {RED-HELI: {mode: either}}\n")
    game = rs.Game(sample.load("late.yaml"), seed=1)
    game.run_to("first-initiative")
    assert game.view().air.unit("RED-HELI").mode == "either"
