"""What the assistant's log holds."""

from attrs import frozen

from redstrike.companions.bcs.charts import spelled
from redstrike.engine.events import Event, Modifier, Rolled, total

_NAMES = {
    "artillery": "Artillery Points",
    "coordination": "Coordination",
    "fatigue": "Fatigue",
    "hq": "HQ",
    "msr_blocked": "MSR Blocked",
    "prepared_defense": "Prepared Defense",
    "trains": "Trains",
}


@frozen(kw_only=True)
class TurnBegan(Event):
    kind = "turn-began"

    @property
    def text(self) -> str:
        return f"Turn {self.turn}"


@frozen(kw_only=True)
class Activated(Event):
    kind = "activated"

    formation: str
    activation: str

    @property
    def text(self) -> str:
        return f"{self.formation}: {self.activation} Activation"


@frozen(kw_only=True)
class Reminded(Event):
    """Something for the players to do on the table."""

    kind = "reminded"

    chore: str

    @property
    def text(self) -> str:
        return self.chore


@frozen(kw_only=True)
class Marked(Event):
    """One of a formation's values changed. `key` is as in the file."""

    kind = "marked"

    formation: str
    key: str
    value: str
    why: str

    @classmethod
    def of(cls, formation: str, key: str, value: object, why: str, rule: str) -> "Marked":
        return cls(rule=rule, formation=formation, key=key, value=spelled(value), why=why)

    @property
    def text(self) -> str:
        name, value = _NAMES.get(self.key, self.key.replace("_", "-")), self.value
        if self.key in ("coordination", "prepared_defense"):
            change = "placed" if value == "yes" else "removed"
        else:
            change = "removed" if (self.key, value) == ("msr_blocked", "0") else f"now {value}"
        return f"{self.formation}: {name} {change} ({self.why})"


@frozen(kw_only=True)
class Resolved(Event):
    kind = "resolved"

    chart: str
    result: str
    faces: tuple[int, ...] = ()
    modifiers: tuple[Modifier, ...] = ()

    @property
    def text(self) -> str:
        if not self.faces:
            return f"{self.chart}: {self.result}"
        drm = total(self.modifiers)
        modified = f", DRM {drm:+}, makes {sum(self.faces) + drm}" if self.modifiers else ""
        return f"{self.chart} (rolled {' '.join(map(str, self.faces))}{modified}): {self.result}"


@frozen(kw_only=True)
class TakenBack(Event):
    kind = "taken-back"
    reveals = True

    @property
    def text(self) -> str:
        return "An answer was taken back"


EVENT_TYPES: dict[str, type[Event]] = {
    each.kind: each
    for each in (Rolled, TurnBegan, Activated, Reminded, Marked, Resolved, TakenBack)
}
