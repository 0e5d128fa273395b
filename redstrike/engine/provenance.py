"""Where a table, a row or any other part of a game's data comes from."""

from typing import ClassVar, Literal

from attrs import field, frozen


@frozen
class Replacement:
    """A row or a value, such as `row 7`, that comes from the user's own file."""

    part: str
    file: str


@frozen
class Provenance:
    """`printed` gives a section, `reported` a source, `reconstructed` a method, `user` a file.

    It holds for all but the parts that are `replaced`.
    """

    shorthand: ClassVar[str] = "kind"

    kind: Literal["printed", "reported", "reconstructed", "user"]
    section: str = ""
    source: str = ""
    method: str = ""
    file: str = ""
    replaced: tuple[Replacement, ...] = field(default=(), repr=False)

    def __str__(self) -> str:
        details = "; ".join(filter(None, (self.section, self.source, self.method, self.file)))
        text = f"{self.kind}: {details}" if details else self.kind
        files = ", ".join(dict.fromkeys(each.file for each in self.replaced))
        return f"{text} (in part the user's, from {files})" if files else text


def with_replacements(provenances: dict[str, Provenance]) -> dict[str, Provenance]:
    """Each followed by its parts that the user replaced, named as in `table crt, row 7`."""
    listed = {}
    for name, provenance in provenances.items():
        listed[name] = provenance
        for each in provenance.replaced:
            listed[f"{name}, {each.part}"] = Provenance("user", file=each.file)
    return listed
