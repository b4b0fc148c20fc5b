"""Moving a seat to another device, by a secret that is good once and briefly."""

from idoubtit import words
from idoubtit.tables import entries
from idoubtit.tables.decide import LAST_DEAL_ENTRY
from idoubtit.tables.members import MOST_OFFERS, Member, hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import SKEW_MS, Table

OFFER_MS = 300_000


def offer_seat(token: str, secret: str, table: Table, now: int) -> entries.Offered:
    """Earlier offers stay good, until the seat moves by any one of them."""
    member = table.holder(hash_token(token))
    if member is None or member.kind != "person":
        raise Refusal("not-seated", words.message("refused_take_a_seat"))
    if table.party is not None:
        raise Refusal("party", words.message("refused_at_the_party"))
    if table.seq >= LAST_DEAL_ENTRY:
        raise Refusal("worn-out", words.message("refused_worn_out"))
    return entries.Offered(member.id, hash_token(secret), at=now)


def seat_on_offer(token: str, secret: str, table: Table, now: int) -> Member:
    """The seat that `token` would get."""
    if (mine := table.holder(hash_token(token))) is not None and mine.kind == "person":
        raise Refusal("seated", words.message("refused_device_seated"))
    secret_hash = hash_token(secret)
    member = next((each for each in (*table.people, *table.leavers) if secret_hash in each.offers), None)
    if member is None:
        raise Refusal("spent", words.message("refused_link_unknown", count=MOST_OFFERS))
    offer = member.offers[secret_hash]
    if member.left:
        raise Refusal("spent", words.message("refused_link_left"))
    if offer.overtaken:
        raise Refusal("spent", words.message("refused_link_used"))
    # If the date is now before the log's end, it was put back by nobody knows how much.
    if offer.at is None or not table.changed_at - SKEW_MS <= now < offer.at + OFFER_MS:
        raise Refusal("spent", words.message("refused_link_old", minutes=OFFER_MS // 60_000))
    return member


def take_seat(token: str, secret: str, table: Table, now: int) -> entries.Moved:
    return entries.Moved(seat_on_offer(token, secret, table, now).id, hash_token(token), at=now)
