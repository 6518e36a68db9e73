"""The main screens, set up the same way every time. A scene returns the Link to look through."""

from engine.headhackers.actions import Clue, Jot
from engine.headtrip.actions import Cheer, Why
from engine.link import NameNeeded
from engine.rooms.actions import AddBot, PickTeam, React, Say
from engine.rooms.views import Listing
from tests.table import HackersTable, TripTable, hackers_table, trip_table
from tests.tui.seats import HallLink, TableLink

FRIENDS = ("ana", "bo", "cy", "dee", "eli")
CROWD = (*FRIENDS, "Ferdinand-Xavier", "gus", "花子さん", "ivy", "jo", "kit", "Zoë")
TEAMS = ("ana bo", "cy dee", "eli fay", "gus hal")


def hall():
    rooms = (
        Listing(
            code="KQZT", game="trip", title="Head Trip", players=FRIENDS, started=True, locked=False
        ),
        Listing(
            code="MBXW",
            game="hackers",
            title="Head Hackers",
            players=("gus",),
            started=False,
            locked=False,
        ),
    )
    return HallLink(rooms=rooms)


def name_taken():
    return HallLink(question=NameNeeded(why="Someone in the room is called ana.", may_ask=True))


def trip_lobby():
    table = TripTable("trip", *FRIENDS, hipster=True)
    table.do("ana", AddBot())
    table.do("cy", Say(text="somebody order the pizza"))
    return TableLink(table, "ana")


def hackers_lobby():
    table = HackersTable("hackers", *FRIENDS)
    for name, team in (("ana", 1), ("bo", 1), ("cy", 2)):
        table.do(name, PickTeam(team=team))
    return TableLink(table, "bo")


def trip_answering():
    return TableLink(trip_table(*FRIENDS), "ana")


def trip_chimera():
    return TableLink(trip_table(*FRIENDS, chimera=True, platinum=True, malkovich=True), "ana")


def _debate():
    table = trip_table(*FRIENDS)
    table.play_round(cy="B", eli="C")
    table.play_round(cy="B", dee="D")
    table.lock("B")
    table.vote(ana="A", bo="B", dee="A")
    table.do("dee", Say(text="it has to be A, just look at them"))
    table.do("bo", Say(text="that's what cy wants you to think"))
    table.do("ana", React(reaction="hmm"))
    return table


def trip_voting():
    return TableLink(_debate(), "bo")


def trip_big_screen():
    return TableLink(_debate(), None)


def trip_crowd():
    table = trip_table(*CROWD, hipster=True, ladder=True, timer="brisk")
    table.lock()
    table.vote(**dict.fromkeys(CROWD[1:9], "C"), jo="A")
    table.drop("kit")
    return TableLink(table, "bo")


def trip_reveal():
    table = trip_table(*FRIENDS, hipster=True)
    table.play_round()
    table.reveal("C", ana="A", dee="A", eli="D")
    table.do("bo", Why(text="It was the only one with a snack in it"))
    table.do("ana", Cheer())
    return TableLink(table, "cy")


def trip_recap():
    table = trip_table(*FRIENDS)
    table.play_round(bo="B", cy="D")
    table.play_round(ana="C", cy="B", dee="B", eli="B")
    while table.phase.kind != "over":
        table.play_round()
    return TableLink(table, "ana")


def _hackers():
    table = hackers_table(*TEAMS)
    for _ in TEAMS:
        table.play_round(
            "femur halloween skinny",
            "bones scary halloween",
            guess="skeleton" if table.game.hat != 2 else "ghost",
        )
    return table


def hackers_choosing():
    return TableLink(_hackers(), "bo")


def _writing():
    table = _hackers()
    table.turn_card("lighthouse")
    table.do(table.writer, Clue(line=0, text="keeper"))
    table.do(table.writer, Jot(line=1, text="bea"))
    table.do("cy", Clue(line=0, text="coast"))
    table.do("dee", Jot(line=2, text="ship"))
    table.do("dee", Say(text="bo will avoid the obvious one. rocks?", channel="Blue"))
    table.write("eli", "beam sea tower")
    return table


def hackers_writer():
    return TableLink(_writing(), "bo")


def hackers_rival():
    return TableLink(_writing(), "cy")


def hackers_guesser_waits():
    return TableLink(_writing(), "ana")


def hackers_guessing():
    table = _hackers()
    table.turn_card("skeleton")
    table.write_pads()
    return TableLink(table, table.guesser)


def hackers_reveal():
    table = hackers_table(*TEAMS)
    table.reveal("femur halloween skinny", "bones scary halloween", "skinny old halloween")
    return TableLink(table, "cy")


def hackers_crowd():
    table = hackers_table(
        *(f"{a} {b}" for a, b in zip(CROWD[::2], CROWD[1::2], strict=True)), track=48
    )
    table.reveal("sitting mouse xqzzy", "sat mice cat", "dog sit house", guess="zombie")
    return TableLink(table, "cy")


def hackers_recap():
    table = _hackers()
    while table.phase.kind != "over":
        table.play_round("femur halloween skinny", "bones scary halloween")
    return TableLink(table, "ana")


SCENES = {
    scene.__name__: scene
    for scene in (
        hall, name_taken, trip_lobby, hackers_lobby, trip_answering, trip_chimera, trip_voting,
        trip_big_screen, trip_crowd, trip_reveal, trip_recap, hackers_choosing, hackers_writer,
        hackers_rival, hackers_guesser_waits, hackers_guessing, hackers_reveal, hackers_crowd,
        hackers_recap,
    )
}  # fmt: skip
