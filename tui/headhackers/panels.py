"""The middle of a Head Hackers screen: the card, the pad, the clues and the reveal."""

from collections.abc import Sequence

from engine.headhackers.actions import CLUES, Bet, LockPad
from engine.headhackers.views import Hack, Pad, Round, WordCard, Written
from engine.rooms.views import RoomView
from engine.teams import team_name
from tui.headhackers.sentences import guess_line, secret_line
from tui.headhackers.track import label
from tui.pages.people import team_hue, team_symbol
from tui.toolkit import ink, pixels
from tui.toolkit.canvas import REST, Area
from tui.toolkit.cells import flow, shorten, width
from tui.toolkit.controls import Choice
from tui.toolkit.ink import Span
from tui.toolkit.panels import panel
from tui.toolkit.textbox import TextBox

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_TUMBLE = (3, 6, 2, 5, 1, 4)
HAT = (
    "#...#...#", "....#....", "...###...", "...###...", "..#####..", "..#####..", ".#######.",
    "#########",
)  # fmt: skip


@panel
def paint_notice(area: Area, title: Span, shout: str, note: str, hue: int) -> None:
    """A card with a few words on it, and the hat or the words large if there is room."""
    inner = area.box(title, edge=hue, ground=ink.PANEL)
    if inner.height >= 9 and inner.canvas.blocks:
        scale = 2 if inner.height >= 20 else 1
        top, inner = inner.middle(inner.width, 14 * scale).rows(4 * scale + 1, REST)
        pixels.stamp(top, pixels.picture(HAT, scale), hue)
    top, bottom = inner.rows(REST, 3)
    pixels.poster(top, shout, hue, hue, most=2)
    bottom.text(note, centred=True)


@panel
def paint_progress(area: Area, teams: tuple[tuple[int, Span], ...], hat: int) -> None:
    """Each team's pad, from the outside."""
    if area.height < 6 or area.width < 14 * len(teams):
        rows = flow([[label(team), (" ", 0), state] for team, state in teams], area.width, gap=3)
        for y, row in enumerate(rows, max(area.height - len(rows), 0) // 2):
            area.centre(y, *row)
        return
    area = area.middle(min(area.width, 48 * len(teams)), min(area.height, 14))
    for spot, (team, state) in zip(
        area.columns(*[(area.width + 1) // len(teams) - 1] * len(teams), gap=1), teams, strict=True
    ):
        name, note = spot.box(label(team), edge=team_hue(team)).rows(REST, 2)
        scale = pixels.largest([team_name(n) for n, _ in teams], name, 2, pixels.NARROW)
        pixels.write(name, team_name(team), team_hue(team) | ink.BOLD, scale)
        note.centre(0, ("writing" if team == hat else "hacking", ink.DIM))
        note.centre(1, state)


@panel
def paint_bets(area: Area, bet: int | None) -> None:
    question, tiles = area.middle(min(area.width, 56), area.height).rows(
        2 if area.height > 3 else 1, REST
    )
    question.centre(question.height - 1, ("How many clues will be hacked?", ink.GOLD | ink.BOLD))
    for count, tile in enumerate(tiles.columns(*[REST] * (CLUES + 1), gap=1)):
        tile.on_click(Bet(hacked=count), f"Bet on {count}")
        text, style = (
            (f"► {count} ◄", ink.pill(ink.GOLD))
            if count == bet
            else (str(count), ink.TEXT | ink.BOLD)
        )
        tile.fill(ink.GOLD if count == bet else ink.BAR).text(text, style, centred=True)


@panel
def paint_card(area: Area, card: WordCard, guesser: str, rolled: float, *, hidden: bool) -> None:
    title = (f"Private: {shorten(guesser, 10)} can't see this", ink.PRIVATE | ink.BOLD)
    inner = area.box(title, edge=ink.PRIVATE, ground=ink.VEIL)
    if hidden:
        inner.text("Hidden.", ink.DIM, centred=True)
        return
    roll = card.roll if rolled == 1 else _TUMBLE[int(rolled * 9) % 6]
    tiles = inner.height >= 7 and inner.width >= 70
    listing, line = inner.middle(min(inner.width, 90), 8).rows(REST, 1)
    if listing.width >= 34 and (max(map(width, card.words)) <= 11 or listing.width >= 44):
        die, listing = listing.columns(7 if listing.width < 44 else 11, REST, gap=1)
        _paint_die(die.middle(7, 3), roll)
    if tiles:
        spots = [s for half in listing.rows(3, 3) for s in half.columns(REST, REST, REST)]
    else:
        columns = listing.middle(listing.width, 3).columns(REST, REST)
        spots = [spot for column in columns for spot in column.rows(1, 1, 1)]
    for number, (spot, word) in enumerate(zip(spots, card.words, strict=True), 1):
        rolled_here = number == roll
        if tiles:
            edge = ink.PRIVATE if rolled_here else ink.LINE
            spot = spot.box(edge=edge, thick=rolled_here)
        text = f"{number} {shorten(word, spot.width - 3)}"
        spot.put(0, 0, text, ink.pill(ink.PRIVATE) if rolled_here else ink.DIM)
    if rolled < 1:
        line.centre(0, ("The die rolls…", ink.DIM))
        return
    # Never in large letters, which the Guesser could read from across the room.
    if width(secret_line(card.secret)) > line.width:
        line = inner.part(0, inner.height - 2).fill(ink.VEIL)
    line.text(secret_line(card.secret), ink.GOLD | ink.BOLD, centred=True)


def paint_pad(
    area: Area,
    view: RoomView,
    title: Span,
    pad: Pad,
    cursor: tuple[int, TextBox] | None,
    *,
    hidden: bool,
) -> None:
    """`cursor` is the line being typed on, or CLUES for the Lock button."""
    inner = area.box((shorten(title[0], area.width - 6), title[1]), edge=title[1], ground=ink.PANEL)
    typists = {each.seat for each in view.members if not each.away} - {view.you}
    pitch = 2 if inner.height >= 6 else 1
    inner = inner.middle(min(inner.width, 50), CLUES * pitch + (2 if inner.height > 4 else 1))
    for number, line in enumerate(pad.lines):
        row = inner.part(0, number * pitch, REST, 1)
        inner.part(0, number * pitch, REST, pitch).on_click(Choice(number), f"Clue {number + 1}")
        row.put(0, 0, str(number + 1), ink.GOLD | ink.BOLD)
        space = row.part(2, 0).fill(ink.BAR)
        idea = pad.ideas[number] if number < len(pad.ideas) and not hidden else ""
        hint = f"{idea}?" if idea else ""
        if hidden:
            space.put(1, 0, "•••••" if line.text else "", ink.DIM)
        elif cursor and cursor[0] == number:
            cursor[1].paint(space.part(1, 0), ink.TEXT | ink.BOLD, hint=hint and f" {hint}")
        else:
            space.put(1, 0, line.text or hint, ink.TEXT if line.text else ink.DIM)
        if line.entered:
            space.right(0, ("✓ ", ink.GOOD))
        elif line.text and line.by in typists:
            space.right(0, (f"{shorten(view.name(line.by or ''), 8)} typing ", ink.DIM))
    button = inner.part(0, inner.height - 1)
    if pad.locked:
        button.centre(0, ("✓ Locked", ink.GOOD | ink.BOLD))
    else:
        inner.part(0, max(inner.height - 2, CLUES * pitch)).on_click(LockPad(), "Lock the pad")
        ready = cursor is not None and cursor[0] == CLUES
        button.centre(
            0, ("► Lock the pad ◄", ink.pill(ink.GOLD)) if ready else ("Lock the pad", ink.DIM)
        )
    area.foot(("private", ink.PRIVATE), ground=ink.PANEL)


def paint_clues(area: Area, title: Span, clues: Sequence[str], box: TextBox | None) -> None:
    inner = area.box(title, edge=title[1], ground=ink.PANEL, thick=True)
    if box:
        inner, line = inner.rows(REST, 1)
        line = line.middle(min(line.width, 44), 1)
        x = line.put(0, 0, "Your guess: ", ink.GOLD | ink.BOLD)
        box.paint(line.part(x, 0).fill(ink.BAR), ink.TEXT | ink.BOLD)
    longest = max(map(width, clues))
    if inner.height >= (3 if inner.width < 60 else 5) * len(clues):
        tall = min(inner.height // len(clues), 12)
        cards = inner.middle(min(inner.width, 130), tall * len(clues)).rows(*[tall] * len(clues))
    elif inner.height >= 3 and inner.width >= (longest + 6) * len(clues):
        cards = inner.middle(inner.width, 3 if inner.height < 6 else min(inner.height, 7)).columns(
            *[REST] * len(clues), gap=2
        )
    else:
        for y, clue in enumerate(clues, (inner.height - len(clues)) // 2):
            inner.centre(y, (inner.fitted(clue.upper()), ink.GOLD | ink.BOLD))
        return
    scale = pixels.largest(clues, cards[-1].inset(2, 1), most=3, least=pixels.NARROW)
    for spot, clue in zip(cards, clues, strict=True):
        face = spot.box(edge=ink.CARD_EDGE, ground=ink.CARD)
        pixels.write(face, clue.upper(), ink.ON_CARD | ink.BOLD, scale)
        if scale:
            spot.foot((clue.upper(), ink.CARD_EDGE), ground=ink.CARD)


def paint_reveal(area: Area, view: RoomView, round_: Round) -> None:
    """A column for each clue, over the words that hacked it."""
    hue = ink.GOOD if round_.right else ink.BAD
    title = (area.fitted(secret_line(round_.card.secret), area.width - 6), ink.GOLD | ink.BOLD)
    inner = area.box(title, edge=hue, ground=ink.PANEL, thick=True)
    narrow = inner.width < 60
    if narrow:
        inner = Area(
            inner.canvas, inner.x - 1, inner.y, inner.width + 2, inner.height, inner.ground
        )
    needed = 3 + len(round_.hacks)
    inner = inner.middle(inner.width, needed + 24)
    if (spare := inner.height - needed - 2) >= 3:
        tall = spare // 2 if spare >= 10 else 0
        word, clues, rest = inner.rows(spare - tall, tall, REST)
        if pixels.shout(word, round_.card.secret, ink.GOLD, most=3):
            _paint_large_clues(clues, round_)
            inner = rest
    airy = inner.height >= needed + 2
    inner = inner.middle(min(inner.width, 110), needed + 2 if airy else needed)
    inner.centre(
        0,
        (
            inner.fitted(f"{'✓' if round_.right else '✗'} {guess_line(view, round_)}"),
            hue | ink.BOLD,
        ),
    )
    names, *columns, points = inner.part(0, 1 + airy).columns(
        2 if narrow else 10, REST, REST, REST, 2 if narrow else 3
    )
    rows = {round_.turn.hat: 0} | {hack.team: y for y, hack in enumerate(round_.hacks, 2 + airy)}
    for team, y in rows.items():
        names.put(0, y, *label(team))
        points.right(y, (f"+{round_.points(team)}", team_hue(team) | ink.BOLD))
    for number, (column, clue) in enumerate(zip(columns, round_.clues, strict=True)):
        column = column.part(0, 0, column.width - 1)
        column.put(0, 0, column.fitted(_marked(clue).upper()), ink.TEXT | ink.BOLD)
        cheers = (
            [(f" \\o/{round_.cheers_for(number)}", ink.GOLD)] if round_.cheers_for(number) else []
        )
        column.spans(0, 1, _fate(round_, number) + cheers)
        for hack in round_.hacks:
            _paint_word(column, rows[hack.team], round_, hack, number)
    if any(word.unknown for word in round_.clues + sum((hack.words for hack in round_.hacks), ())):
        area.foot(("* not in the dictionary", ink.DIM), ground=ink.PANEL)


def _paint_large_clues(area: Area, round_: Round) -> None:
    spots = area.columns(*[(area.width - 2) // CLUES] * CLUES, gap=1)
    words = [clue.text for clue in round_.clues if clue.text]
    scale = pixels.largest(words, spots[0].inset(2, 1), most=2, least=pixels.NARROW)
    for number, (spot, clue) in enumerate(zip(spots, round_.clues, strict=True) if scale else ()):
        hue = ink.BAD if round_.hackers_of(number) or number in round_.struck else ink.GOOD
        pixels.write(spot.box(*_fate(round_, number), edge=hue), clue.text, hue, scale)


def _paint_word(column: Area, y: int, round_: Round, hack: Hack, clue: int) -> None:
    paired = dict(hack.pairs)
    spare = iter(line for line in range(CLUES) if line not in paired.values())
    order = [paired[number] if number in paired else next(spare) for number in range(CLUES)]
    word = _marked(hack.words[order[clue]])
    if clue not in paired:
        column.put(0, y, column.fitted(word), ink.DIM)
        return
    both = f"✓ {word} = {round_.clues[clue].text}"
    column.put(
        0,
        y,
        both
        if width(both) <= column.width
        else column.fitted(f"✓ {word}" if column.width > 12 else f"✓{word}"),
        team_hue(hack.team) | ink.BOLD,
    )


def _fate(round_: Round, number: int) -> list[Span]:
    if number in round_.struck:
        return [(" ILLEGAL ", ink.pill(ink.BAD))]
    if hackers := round_.hackers_of(number):
        return [(" HACKED ", ink.pill(ink.BAD)), *((team_symbol(t), team_hue(t)) for t in hackers)]
    if not round_.clues[number].text:
        return []
    return [("safe +1" if round_.hat_points else "safe", ink.GOOD)]


def _marked(word: Written) -> str:
    return f"{word.text}*" if word.unknown else word.text or "–"


def _paint_die(area: Area, roll: int) -> None:
    face = area.fill(ink.CARD)
    for pip in map(int, _PIPS[roll]):
        face.put(1 + 2 * (pip % 3), pip // 3, "●", ink.ON_CARD)
