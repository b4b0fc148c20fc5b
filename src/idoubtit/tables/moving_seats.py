"""Moving a seat to another device, by a secret that is good once and briefly."""

from idoubtit import words
from idoubtit.tables import entries
from idoubtit.tables.decide import LAST_DEAL_ENTRY
from idoubtit.tables.members import Member, hash_token
from idoubtit.tables.refusal import Refusal
from idoubtit.tables.table import Table

OFFER_MS = 300_000


def offer_seat(token: str, secret: str, table: Table, now: int) -> entries.Offered:
    """It takes the place of any earlier offer."""
    member = table.holder(hash_token(token))
    if member is None or member.kind != "person":
        raise Refusal("not-seated", words.message("refused_take_a_seat"))
    if table.seq >= LAST_DEAL_ENTRY:
        raise Refusal("worn-out", words.message("refused_worn_out"))
    return entries.Offered(member.id, hash_token(secret), at=now)


def seat_on_offer(token: str, secret: str, table: Table, now: int) -> Member:
    """The seat that `token` would get."""
    if (mine := table.holder(hash_token(token))) is not None and mine.kind == "person":
        raise Refusal("seated", words.message("refused_device_seated"))
    for member in table.people:
        if (offer := member.offer) and offer.secret_hash == hash_token(secret) and now < offer.at + OFFER_MS:
            return member
    raise Refusal("spent", words.message("refused_link_spent", minutes=OFFER_MS // 60_000))


def take_seat(token: str, secret: str, table: Table, now: int) -> entries.Moved:
    return entries.Moved(seat_on_offer(token, secret, table, now).id, hash_token(token), at=now)
