"""The parties in play: who is connected, what is committed, and keeping their tables in step."""
