"""Scenarios and views as pictures in a notebook."""

from base64 import b64encode
from html import escape

from redstrike.engine.display import pictured
from redstrike.engine.events import Log
from redstrike.model.scenario import Scenario
from redstrike.model.state import State
from redstrike.render.map import map_svg
from redstrike.views.view import View


@pictured.register
def picture_html(view: View) -> str:
    """As an image, the map keeps its styles and ids to itself, however many share a page."""
    source = f"data:image/svg+xml;base64,{b64encode(map_svg(view).encode()).decode()}"
    return f'<img alt="{escape(repr(view))}" style="width:900px;max-width:100%" src="{source}">'


@pictured.register
def _set_up_html(scenario: Scenario) -> str:
    return picture_html(View(State.at_start(scenario).copy, Log(), None, None))
