"""The names that the nameless go by."""

from functools import lru_cache

from idoubtit import words
from idoubtit.tables.members import Member


@lru_cache(maxsize=256)
def animal_name(avatar: str, tag: str) -> str:
    """As a table that was opened in that language writes it, in its log and its records."""
    from idoubtit.words.catalogue import ENGLISH, has_language, language  # Which loads Babel.

    return language(tag if has_language(tag) else ENGLISH).say(words.message(f"animal_{avatar}"))


def spoken_name(member: Member) -> str | words.Message:
    """For a message, which each reader gets in their own language."""
    return member.name if member.named else words.message(f"animal_{member.avatar}")
