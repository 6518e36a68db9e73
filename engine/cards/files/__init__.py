"""People's own card files, read as editors and spreadsheets really save them.

`source` opens a file and hands it to `delimited`, `workbook` or `json_cards`. The first two
give sheets of rows, in which `header` and `layout` find the columns that hold the cards.
All three end as drafts, which `card` checks and `packs` gathers.
"""

from engine.cards.files.card import card_from
from engine.cards.files.packs import BadCards, Reading, read_packs

__all__ = ["BadCards", "Reading", "card_from", "read_packs"]
