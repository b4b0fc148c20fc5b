"""What a party does by itself: time runs out, and rounds go on without a host who has gone."""

from collections.abc import Callable, Collection
from random import Random

from idoubtit.parties import entries
from idoubtit.parties.decide import MAX_ENTRIES
from idoubtit.parties.party import Party, PartyRound
from idoubtit.parties.seating import next_round

TICK_MS = 10_000
LAST_ROUND_MS = 90_000
"""After that, bots make the moves that are left."""
HOST_AWAY_MS = 120_000


def ms_left(party: Party, now: int) -> int | None:
    """Until Last round is called or, between rounds, until the next starts by itself."""
    if (round := party.playing) is not None:
        return None if round.time_up_at is not None else max(0, round.allowed_ms - party.clock(now))
    return max(0, HOST_AWAY_MS - party.clock(now)) if _goes_on_by_itself(party) else None


def _goes_on_by_itself(party: Party) -> bool:
    return party.clock_runs and any(party.is_present(person.id) for person in party.guests)


def is_overdue(party: Party, round: PartyRound, now: int) -> bool:
    return round.time_up_at is not None and party.clock(now) >= round.time_up_at + LAST_ROUND_MS


def due(
    party: Party, now: int, stalled: Collection[int], random: Random, new_code: Callable[[], str]
) -> entries.Entry | None:
    """`stalled` has the indexes of the tables that nobody is playing at. The others do not wait for them."""
    round = party.playing
    if not party.clock_runs or (
        round is None and (party.seq >= MAX_ENTRIES or not _goes_on_by_itself(party))
    ):
        return None
    left = ms_left(party, now)
    entry: entries.Entry
    if round is None and left == 0:
        entry = next_round(party, random, new_code)
    elif round is not None and left is not None and (left == 0 or _only_stalled_left(round, stalled)):
        entry = entries.TimeUp()
    elif abs(now - party.changed_at) >= TICK_MS:
        entry = entries.Ticked()
    else:
        return None
    entry.at = now
    return entry


def _only_stalled_left(round: PartyRound, stalled: Collection[int]) -> bool:
    unfinished = round.unfinished
    return len(unfinished) < len(round.tables) and all(index in stalled for index in unfinished)
