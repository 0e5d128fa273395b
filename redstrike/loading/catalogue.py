"""The bundled tables, orders of battle and maps: as the owner has them, and as files to edit."""

from typing import Any, Literal, TypeAlias

import yaml
from attrs import evolve, frozen

from redstrike.engine.plain import to_plain
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import fields_of
from redstrike.loading.amendments import value_of, with_replaced
from redstrike.loading.files import FORMAT, RECORDS, Kind, bundled, bundled_entries
from redstrike.loading.own_charts import OwnCharts, finished
from redstrike.loading.own_counters import all_rows
from redstrike.loading.shapes import keys_of
from redstrike.loading.sheet_writing import sheet_text
from redstrike.model.tables import Tables

Format: TypeAlias = Literal["yaml", "csv"]

KINDS: tuple[Kind, ...] = ("table", "oob", "map", "strategic-map")
_WHOLE = "whole: true  # what you delete here is gone; take this line out to keep ours\n"


@frozen
class Listed:
    """One bundled file, with the owner's charts laid over it."""

    name: str
    kind: Kind
    own: OwnCharts

    @property
    def provenance(self) -> Provenance:
        if self.kind != "oob":
            node = self.own.entries(self.kind, self.name)["provenance"]
        else:
            changes = [row.change for row in self.own.rows if row.source == self.name]
            node = with_replaced(bundled_entries("oob", self.name)["provenance"], changes)
        provenance: Provenance = value_of(node, Provenance)
        return provenance

    @property
    def changed(self) -> bool:
        rows = any(row.source == self.name for row in self.own.rows)
        return rows or (self.kind, self.name) in self.own.trees

    def record(self) -> Any:
        if self.kind == "oob":
            rows = finished(all_rows(self.own.rows, self.name), RECORDS["oob"])
            return evolve(rows, provenance=self.provenance)
        wanted = keys_of(Tables)[self.name] if self.kind == "table" else RECORDS[self.kind]
        return finished(self.own.entries(self.kind, self.name), wanted)

    def exported(self, format: Format) -> str:
        """A file that changes nothing until it is edited."""
        if format == "csv":
            ours = Listed(self.name, self.kind, OwnCharts()).provenance.kind
            top = [[f"# {self.name}. Until you change them, its values stay marked {ours}."]]
            if self.kind == "table":
                top += [["table", self.name], ["whole", "TRUE"]]
            elif self.kind != "oob":
                top += [["map", self.name]]
            return sheet_text(self.record(), top)
        header = f"format: {FORMAT}\n"
        if not self.changed:  # our own file, since its comments explain the rows
            text = bundled(self.kind)[self.name].read_text(encoding="utf-8")
            return text.replace(f"\n{header}", f"\n{header}{_WHOLE}", 1)
        named = {"table": self.name} if self.kind == "table" else {}
        values = named | _without_provenance(to_plain(record := self.record(), brief=True))
        order = ["table", *(field.name for field in fields_of(record.__class__).values())]
        body = yaml.safe_dump(
            {key: values[key] for key in order if key in values},
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None,
            width=100,
        )
        return f"redstrike: {self.kind}\n{header}{_WHOLE}{body}"


def catalogue(own: OwnCharts) -> dict[str, Listed]:
    return {name: Listed(name, kind, own) for kind in KINDS for name in bundled(kind)}


def _without_provenance(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _without_provenance(item) for key, item in value.items() if key != "provenance"}
