"""Users' text stays text in every picture and page. `test_browser.py` runs the replay's script."""

import base64
import csv
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from marked_up import CONTROLS, MARKUP, SPELT_OUT, played, scenario

import redstrike as rs
from redstrike.studies.design import Design, Variant
from redstrike.studies.games import GameRecord, record_of


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def injected(self):
        return [tag for tag, attributes in self.tags if "onerror" in attributes]


@pytest.mark.parametrize("name", ["air", "advanced"])
def test_a_map_is_well_formed_and_holds_no_markup(tmp_path, name):
    played(name).write_map(tmp_path / "map.svg")
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    assert MARKUP in "".join(root.itertext())
    assert not [each for each in root.iter() if "onerror" in each.attrib]


def test_control_characters_are_spelt_out_in_a_map_and_a_replay(tmp_path):
    game = rs.Game(scenario("air"), seed=1)
    game.umpire.end_game("nato", f"The end{CONTROLS}")
    game.write_map(tmp_path / "map.svg")
    game.write_report(tmp_path / "replay.html")
    assert f"The end{SPELT_OUT}" in "".join(
        ElementTree.parse(tmp_path / "map.svg").getroot().itertext()
    )
    assert f"The end{SPELT_OUT}" in Page((tmp_path / "replay.html").read_text("utf-8")).text


def test_a_notebook_gets_one_image():
    game = played("air")
    for thing in (game, game.view("nato"), game.scenario):
        ((tag, attributes),) = Page(thing._repr_html_()).tags
        assert (tag, {*attributes}) == ("img", {"alt", "style", "src"})
        picture = ElementTree.fromstring(base64.b64decode(attributes["src"].partition(",")[2]))
        assert MARKUP in "".join(picture.itertext())


def test_a_study_holds_labels_agents_rules_and_errors_as_text(tmp_path):
    game, label, agent = played("air"), f"{MARKUP}label{CONTROLS}", f"{MARKUP}agent"
    variant = Variant(label=label, scenario=game.scenario, house_rules=(f"{MARKUP}rule",))
    crash = GameRecord(variant=label, seed=2, outcome="crashed", error=f"{MARKUP}error")
    design = Design(variants=(variant,), agents={"nato": agent, "wp": agent})
    study = rs.Study(design, [record_of(game, label, game.turn), crash], {})
    study.write(tmp_path)
    ((tag, frame),) = Page(study._repr_html_()).tags
    assert (tag, "sandbox" in frame) == ("iframe", True)
    for page in map(Page, ((tmp_path / "report.html").read_text("utf-8"), frame["srcdoc"])):
        assert not page.injected()
        for text in (f"label{SPELT_OUT}", "agent", "rule", "error"):
            assert MARKUP + text in page.text
    assert rs.Study.load(tmp_path).labels == [label]
    for sheet in tmp_path.glob("*.csv"):
        cells = {cell for row in csv.reader(sheet.read_text("utf-8").splitlines()) for cell in row}
        assert not [cell for cell in cells if cell.startswith("=")]
