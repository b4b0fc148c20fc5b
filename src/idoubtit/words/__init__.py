"""What is said to people. Code gives a message's key and values, and only the edge turns them into words."""

from idoubtit.words.message import Message, all_of, joined, message, one_of, verbatim

__all__ = ["Message", "all_of", "joined", "message", "one_of", "verbatim"]
