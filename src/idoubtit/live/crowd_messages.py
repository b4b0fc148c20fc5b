"""What sockets are told of the crowd. None is a `state`, so a crowd costs little. See docs/protocol.md."""

from bisect import bisect_right
from collections.abc import Iterable

from idoubtit.live.client import Client
from idoubtit.live.messages import encode
from idoubtit.tables.crowd import Crowd, Verdict, voter_of


def ballot(prompt: int, vote: Verdict) -> bytes:
    return encode({"type": "ballot", "prompt": prompt, "vote": vote})


def tell_reactions(counts: dict[str, int], clients: Iterable[Client]) -> None:
    told = encode({"type": "reactions", "counts": counts})
    for client in clients:
        client.send(told)


def tell_votes(crowd: Crowd, clients: Iterable[Client]) -> None:
    """The count on the last reveal that had votes. Each voter alone is told their own."""
    assert crowd.reveal is not None
    counts, rights = crowd.counts(), sorted(score.right for score in crowd.scores.values())
    common = {
        "type": "votes",
        "game": crowd.reveal.game,
        "n": crowd.reveal.event,
        "was": crowd.reveal.verdict,
        "truth": counts["truth"],
        "bluff": counts["bluff"],
        "crowd": crowd.together,
    }
    to_others = encode(common)
    for client in clients:
        voter = voter_of(client.token_hash or "")
        if (score := crowd.scores.get(voter)) is None:
            client.send(to_others)
            continue
        you = {
            "vote": crowd.ballots[voter].vote if voter in crowd.ballots else None,
            "right": score.right,
            "votes": score.votes,
            "place": 1 + len(rights) - bisect_right(rights, score.right),
            "among": len(rights),
        }
        client.send(encode(common | {"you": you}))
