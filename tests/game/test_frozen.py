"""The library's `frozen` behaves as that of attrs."""

import attrs
import pytest

from redstrike.engine.frozen import frozen


@pytest.mark.parametrize("decorator", [attrs.frozen, frozen])
def test_records_compare_hash_and_print_by_their_fields(decorator):
    @decorator(kw_only=True)
    class Marker:
        hex: str
        hits: int = attrs.field(default=0, repr=False)
        note: str = attrs.field(default="", eq=False)

    @decorator
    class Wreck(Marker):
        pass

    marker = Marker(hex="0101")
    assert marker == Marker(hex="0101", note="seen")
    assert marker not in (Marker(hex="0102"), Marker(hex="0101", hits=1), Wreck(hex="0101"), "0101")
    assert len({marker, Marker(hex="0101", note="seen"), Wreck(hex="0101")}) == 2
    assert repr(Wreck(hex="0101", hits=1)) == "Wreck(hex='0101', note='')"
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        marker.hex = "0102"
