"""What follows every change to a room, so that no action has to remember it."""

from dataclasses import replace

from engine.game import Context
from engine.model import Seat
from engine.rooms._rules import claims, evening, family, screens, teaching
from engine.rooms._rules.state import Member, Room, with_divider, with_news
from engine.rooms.views import Clock


def among(room: Room, context: Context) -> Context:
    """The same context, with whoever is in the room by now."""
    return replace(context, presence=room.presence())


def without_waiting(room: Room, context: Context) -> Room:
    """Someone has gone, so stop waiting for them to say that they are ready."""
    if not room.running or room.paused:
        return room
    return room.but(play=room.rules.stop_waiting(room.play, among(room, context)))


def deadline(room: Room) -> float | None:
    """When the room will next change by itself."""
    times = [room.lesson_ends, *(member.dealt_in_until for member in room.members.values())]
    if room.running and not room.paused:
        times += (room.rules.deadline(room.play), room.clock.ends_at if room.clock else None)
    return min((time for time in times if time is not None), default=None)


def expire(room: Room, context: Context) -> Room:
    if room.clock and room.clock.ends_at is not None and context.now >= room.clock.ends_at:
        return room.but(play=room.rules.expire(room.play, context), clock=None)
    return room


def settle(before: Room, room: Room, context: Context) -> Room:
    room = screens.settle(claims.settle(room, context))
    if room.running and not room.paused:
        play, seated = room.play, room.rules.seated(room.play)
        for member in room.players:
            if member.seat not in seated and (member.computer or not member.away):
                play = room.rules.join(play, member.seat)
        room = _note_teams(room.but(play=room.rules.carry_on(play, among(room, context))))
    if _step(room) != _step(before):
        room = room.but(phase=room.phase + 1, clock=None, notices=())
    room = evening.settle(before, teaching.settle(before, room, context.now))
    if before.running and room.running and (number := _round(room)) != _round(before):
        room = with_divider(room, f"Round {number}")
    if before.running and room.play and not room.running:
        room = _tally(room)
    if room.whispers and not room.talk(None).closed:
        room = room.but(whispers={})
    for member in room.members.values():
        if member.withheld and not (room.talk(None).sealed or family.bars(room, member.withheld)):
            context.news.append(f"{member.name} turns out to be {member.withheld}.")
            room = room.changing(member.seat, name=member.withheld, withheld=None)
    room = family.settle(before, with_news(_forget_what_lapsed(room, context.now), *context.news))
    return room.but(
        clock=_clock(room, context.now),
        notices=tuple(n for n in (*room.notices, *context.notices) if not family.bars(room, n)),
        rolls=context.dice.rolls,
        write_ins=tuple(w for w in room.write_ins if w.card.id not in context.dealer.shown[w.kind]),
        touched=context.now if before.people or room.people else room.touched,
    )


def _round(room: Room) -> int:
    return room.rules.round_number(room.play)


def _step(room: Room) -> tuple[bool, int] | None:
    return (room.running, room.rules.step(room.play)) if room.play else None


def _forget_what_lapsed(room: Room, now: float) -> Room:
    for member in room.members.values():
        if member.joined_unattended and room.attended:
            room = room.changing(member.seat, joined_unattended=False)
        if member.dealt_in_until is not None and now >= member.dealt_in_until:
            room = room.changing(member.seat, dealt_in_until=None)
    knowing = [m for m in (*room.members.values(), *room.former.values()) if m.left_this_round]
    if knowing and (room.play is None or room.rules.between_rounds(room.play)):
        room = room.but(members=_afresh(room.members), former=_afresh(room.former))
    return room


def _afresh(members: dict[Seat, Member]) -> dict[Seat, Member]:
    return {seat: member.but(left_this_round=False) for seat, member in members.items()}


def _note_teams(room: Room) -> Room:
    """The game seats latecomers itself, and a rematch should keep them where they are."""
    for seat, team in room.rules.teams(room.play).items():
        if room.members[seat].team != team:
            room = room.changing(seat, team=team)
    return room


def _tally(room: Room) -> Room:
    result = room.rules.result(room.play)
    assert result is not None
    members = {
        seat: member.but(
            wins=member.wins + (seat in result.winners),
            mvps=member.mvps + (seat in result.mvps),
            games_in_a_row=member.games_in_a_row + 1 if member.playing else 0,
            out=False,
        )
        for seat, member in room.members.items()
    }
    if room.play and (room.play.history or result.winners):  # unless it ended with no rounds
        record = room.record + room.rules.record(room.play, room.presence())
        room = room.but(games_played=room.games_played + 1, record=record)
    return room.but(members=members, choices={**room.choices, **result.rematch})


def _clock(room: Room, now: float) -> Clock | None:
    """The timer runs only while the game isn't paused and one of its own people is there."""
    limit = room.rules.time_limit(room.play) if room.running else None
    if limit is None:
        return None
    clock = room.clock or Clock(left=limit + teaching.time_taken(room, now))
    if room.paused or not room.attended:
        return Clock(left=clock.remaining(now))
    return clock if clock.ends_at is not None else clock.but(ends_at=now + clock.left)
