"""The room's QR code, read back from what a terminal is sent."""

import pyte
import pytest
import zxingcpp

from tests.photograph import photograph
from tests.table import TripTable
from tests.tui.seats import WEB_ADDRESS, Seat
from tests.tui.test_fit import whole


@pytest.mark.parametrize(
    ("name", "size", "look"),
    [
        *((None, (80, 24), {"theme": theme}) for theme in ("dark", "light", "contrast")),
        (None, (80, 24), {"colours": "none"}),
        (None, (160, 48), {"colours": "256"}),
        ("ana", (80, 24), {"colours": "16"}),
        ("ana", (40, 24), {}),
    ],
)
def test_it_leads_to_the_room(name, size, look):
    table = TripTable("trip", "ana", "bo")
    picture = Seat(table, name, size, **look).press(*"i" if name else "").picture
    screen = pyte.Screen(*size)
    pyte.Stream(screen).feed(whole(picture.canvas, picture.look))
    found = zxingcpp.read_barcodes(photograph(screen, letters=False))
    assert [each.text for each in found] == [f"{WEB_ADDRESS}/{table.code}"]
