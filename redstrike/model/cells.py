"""What every table is made of."""

from typing import Annotated

from redstrike.engine.frozen import frozen
from redstrike.engine.provenance import Provenance
from redstrike.engine.records import between

Count = Annotated[int, between(0, 99)]
Signed = Annotated[int, between(-99, 99)]
Face = Annotated[int, between(0, 10)]
Positive = Annotated[int, between(1, 99)]


@frozen(kw_only=True)
class Table:
    provenance: Provenance = Provenance("user")
