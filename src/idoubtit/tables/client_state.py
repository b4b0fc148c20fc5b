"""A table as a client is told it. Cards leave here only by way of `sight`, or as a seat's own hand."""

from typing import TypeAlias

from msgspec import structs

from idoubtit.game import Game, Rank, Rules, events
from idoubtit.game.describe import describe, in_english
from idoubtit.game.referee import cards_counted, facts
from idoubtit.game.rules import with_limit
from idoubtit.game.secrets import Laid, Secret, sight
from idoubtit.study.highlights import Highlight
from idoubtit.tables import gathering, timing, watchers
from idoubtit.tables.awards import awards
from idoubtit.tables.deadlines import clock_runs_out
from idoubtit.tables.ladder.telling import standing, terms
from idoubtit.tables.match import Match
from idoubtit.tables.members import Member
from idoubtit.tables.moves import set_lesson
from idoubtit.tables.round import Round
from idoubtit.tables.settings import PACES
from idoubtit.tables.stakes import match_point
from idoubtit.tables.table import Table

Json: TypeAlias = dict[str, object]

COACH_TURNS = 5
_SYMBOL = {rank: str(rank) for rank in Rank.__members__.values()}
_EVENT_NAMES: dict[type[events.Event], str] = {
    events.Holds: "holds",
    events.Starter: "starter",
    events.Claims: "claims",
    events.Stands: "stands",
    events.Calls: "calls",
    events.Shows: "shows",
    events.Takes: "takes",
    events.Draws: "draws",
    events.Passes: "passes",
    events.Discards: "discards",
    events.Has: "has",
    events.GoesOut: "out",
    events.SetAside: "set-aside",
    events.Reshuffles: "reshuffles",
    events.Ends: "ends",
}


def _member(member: Member) -> Json:
    return {
        "id": member.id,
        "kind": member.kind,
        "name": member.name,
        "named": member.named,
        "avatar": member.avatar,
        "level": member.level,
        "rival": member.rival,
        "present": member.present and not member.left,
        "covered": member.stood_in_for,
        "former": member.former,
        "agreed": member.agreed,
        "wins": member.wins,
        **({"bot_wins": member.bot_wins, "match_bot_wins": member.match_bot_wins} if member.bot_wins else {}),
        "points": member.points,
        "match_wins": member.match_wins,
    }


def table_state(table: Table) -> Json:
    """What changes seldom: the people, the settings, and the fixed facts of the game in hand."""
    host, round, settings, players = table.host, table.round, table.settings, max(2, len(table.lineup))
    offer = settings.offer_for(players) if table.hosted and table.challenge is None else None
    return {
        "settings": structs.asdict(settings) | {"rules": settings.game_rules().settings()},
        **_sentence(settings.rules_for(players), players),
        **({"for_two": offer} if offer else {}),
        "shared": table.shared,
        "locked": table.locked,
        "paused": table.paused,
        "host": host.id if host else None,
        "lineup": [_member(member) for member in table.lineup],
        "removed": [member.id for member in table.leavers if member.former == "removed"],
        "watchers": _watchers(table),
        "strangers": watchers.strangers(table),
        "reveal_ms": PACES[table.settings.pace].reveal,
        "match": _match(table.match) if table.match.wins_needed else None,
        "round": None if round is None else _round(round),
        **({"party": table.party} if table.party else {}),
        **(
            {"gathers": {"seats": gathering.SEATS, "until": gathering.deals_at(table)}}
            if table.gathers
            else {}
        ),
    } | ({} if table.challenge is None else {"challenge": terms(table.challenge)})


def _watchers(table: Table) -> list[Json]:
    here, told = watchers.connected(table), list[Json]()
    for watcher in watchers.known_watchers(table):
        was = table.leaver(watcher.token_hash)
        present = watcher.id in here or (was is not None and was.id in here)
        told.append({"id": watcher.id, "tv": watcher.tv, "present": present, "was": was and _member(was)})
    return told


def _match(match: Match) -> Json:
    return {"wins": match.wins_needed, "games": match.games, "winners": [each.id for each in match.winners]}


def _sentence(rules: Rules, players: int) -> Json:
    return {"sentence": in_english(rules, players), "words": describe(rules, players)}


def _seat(member: Member, name: str, avatar: str, named: bool) -> Json:
    dealt: Json = {"name": name, "avatar": avatar, "named": named}
    now: Json = {"name": member.name, "avatar": member.avatar, "named": member.named}
    return _member(member) | dealt | ({} if now == dealt else {"now": now})


def _round(round: Round) -> Json:
    game = round.game
    rules = with_limit(game.rules, game.play_limit)
    return {
        "seats": [_seat(member, *dealt) for member, dealt in zip(round.seats, round.dealt_as, strict=True)],
        "preset": game.rules.preset,
        "rules": rules.settings(),
        **_sentence(rules, len(game.players)),
        "wild": game.deck.wild and _SYMBOL[game.deck.wild],
        "dealt_at": round.dealt_at,
        "first": game.first,
        "why_first": round.why_first,
        "practice": round.practice,
        "second_try": round.second_try,
        "face_up": round.face_up,
        "kids": round.kids,
        "last_round": round.last_round,
        "results": _results(round) if game.over else None,
        "highlights": [_highlight(round, each) for each in round.highlighter.read_on()]
        if game.over
        else None,
    }


def _highlight(round: Round, highlight: Highlight) -> Json:
    """With its cards, which are no secret at the table once the game is over."""
    laid = facts(round.game)[highlight.play]
    assert isinstance(laid, Laid)
    claim = {"seat": laid.seat, "rank": _SYMBOL[laid.rank], "count": laid.count}
    told = {"kind": highlight.kind, "caller": highlight.caller, "pile": highlight.pile}
    return told | claim | {"cards": round.cards_of[highlight.play]} | round.notes.get(highlight.play, {})


def _results(round: Round) -> list[Json]:
    tallies = round.tallier.read_on()
    return [
        {
            "place": place,
            "cards": cards,
            "award": award._asdict(),
            "tally": structs.asdict(counts),
            "played_for": played_for,
        }
        for place, cards, award, counts, played_for in zip(
            round.game.places,
            cards_counted(round.game),
            awards(tallies),
            tallies,
            round.played_for,
            strict=True,
        )
    ]


def game_state(table: Table, round: Round) -> Json:
    """The position as everyone sees it."""
    game = round.game
    state: Json = {
        "number": round.number,
        "prompt": round.prompt,
        "turn": game.turn,
        "ranks": [_SYMBOL[rank] for rank in game.may_claim],
        "sizes": game.sizes,
        "pile": game.pile_size,
        "stock": game.stock_size,
        "claims": [(claim.seat, _SYMBOL[claim.rank], claim.count) for claim in game.pile_claims],
        "open": game.open_claim is not None,
        "waiting": round.waiting(),
        "since": round.since,
        "until": clock_runs_out(table, round),
        "settled": game.claims_settled,
        "out": game.out,
        "over": game.over,
    }
    if game.discarded:
        state["discarded"] = [_SYMBOL[rank] for rank in game.discarded]
    if round.face_up:
        state |= {"hands": round.hands, "laid": round.laid, "lesson": _lesson(round)}
    return state | _suspense(table, round)


def _suspense(table: Table, round: Round) -> Json:
    """Each is left out where it has nothing to say."""
    told: Json = {}
    if (seat := match_point(round.game)) is not None:
        told["match_point"] = seat
    if (claim := round.game.open_claim) is None:
        return told
    scene = timing.scene(table, round, claim)
    if scene.stakes:
        told["stakes"] = int(scene.stakes)
    if scene.looks:
        told["looks"] = [look._asdict() for look in scene.looks]
    if timing.is_showdown(round):
        told["showdown"] = True
    if unasked := timing.unasked(table, round, claim):
        told["unasked"] = unasked._asdict()
    return told


def _lesson(round: Round) -> Json | None:
    step = set_lesson(round)
    if step is None:
        return None
    play = step.claim and {"rank": str(step.claim.rank), "card": str(step.claim.cards[0])}
    return {"name": step.name, "play": play, "caller": step.caller}


def own_seat(table: Table, member: Member | None) -> int | None:
    """The seat whose cards this member is sent unasked. A shared device has none."""
    return None if table.round is None else table.round.seat_of(member)


def seat_state(table: Table, round: Round, seat: int) -> Json:
    """A seat's hand and its legal moves."""
    game, hand = round.game, round.layout[seat]
    counts = game.counts_for(len(hand))
    plans = table.settings.coach or (round.attempt is not None and round.attempt.goal.finish == "truth")
    free = game.turn == seat and set_lesson(round) is None
    return {
        "seat": seat,
        "hand": hand,
        "counts": counts,
        "most": max(counts, default=0),
        "extras": game.rules.hidden_extras,
        "may_draw": free and game.may_draw,
        "may_pass": free and game.may_pass,
        "coming": _coming(game, seat, COACH_TURNS if plans else 1),
        **({"up_next": True} if _is_up_next(round, seat) else {}),
    } | ({} if round.attempt is None else {"goal": standing(round.attempt)})


def _is_up_next(round: Round, seat: int) -> bool:
    """Whether the turn is this seat's if the open claim, an ordinary one, stands."""
    game, claim = round.game, round.game.open_claim
    if claim is None or round.practice or game.claims_settled + 1 == game.play_limit:
        return False
    return game.sizes[claim.seat] > 0 and game.left_of(claim.seat) == seat


def _coming(game: Game, seat: int, turns: int) -> list[list[str]]:
    """The ranks that the seat's next turns will ask for, if nobody calls, passes or goes out."""
    if game.over or seat in game.out:
        return []
    claim, ranks = game.open_claim, game.may_claim
    playing = game.left_of(claim.seat) if claim else game.turn
    assert playing is not None
    coming: list[list[str]] = []
    while True:
        if playing == seat:
            coming.append([_SYMBOL[rank] for rank in ranks])
        after = game.ranks_after(ranks[0])
        if len(coming) == turns or len(ranks) > 1 or len(after) != 1 or (coming and after == ranks):
            return coming
        playing, ranks = game.left_of(playing), after


def insiders(round: Round, start: int) -> set[int]:
    """The seats that saw more of the facts from number `start` on than a watcher did."""
    return {fact.seat for fact in facts(round.game)[start:] if isinstance(fact, Secret)}


def events_since(round: Round, start: int, seat: int | None, most: int | None = None) -> list[Json]:
    """What a seat, or with `None` a watcher, saw of the game's facts from number `start` on."""
    told = []
    log = facts(round.game)
    for number in range(start, len(log))[:most]:
        event = sight(log[number], seat)
        if event is None or isinstance(event, events.LastRound):
            continue
        fields: Json = {"n": number, "type": _EVENT_NAMES[type(event)]}
        for name in event.__struct_fields__:
            value = getattr(event, name)
            if name not in ("cards", "card"):
                fields[name] = _SYMBOL[value] if name == "rank" else value
            elif value is not None:
                fields["cards"] = round.cards_of[number]
        told.append(fields | round.notes[number] if number in round.notes else fields)
    return told
